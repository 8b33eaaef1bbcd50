from argparse import ArgumentParser
from typing import Any

from django.utils.translation import gettext as _

from campaign.people.joining.people import mark_tables_changed, merge_own_places

from ..arguments import account_named, add_campaign_id, campaign_with
from ..base import HavenlogCommand


class Command(HavenlogCommand):
    help = _("Make an account the owner of a campaign.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_campaign_id(parser)
        parser.add_argument("name", metavar="NAME", help=_("The account’s name."))

    def handle(self, *args: Any, id: str, name: str, **options: Any) -> None:
        campaign, account = campaign_with(id), account_named(name)
        if campaign.owner_id not in (None, account.pk):
            campaign.owner_name = ""  # or the new owner would act under the old one's name
        campaign.owner = account
        campaign.save(update_fields=("owner", "owner_name"))
        merge_own_places(campaign)
        mark_tables_changed(campaign.pk)
        message = _("“%(campaign)s” now belongs to %(name)s.")
        self.stdout.write(message % {"campaign": campaign.name, "name": account.username})
