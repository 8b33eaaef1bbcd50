from argparse import ArgumentParser
from typing import Any

from django.utils.translation import gettext as _

from campaign.titles import title_of

from ..arguments import add_campaign_id, campaign_with
from ..base import HavenlogCommand


class Command(HavenlogCommand):
    help = _("Show where a campaign stands, and its calendar.")
    offers_json = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_campaign_id(parser)

    def handle(self, *args: Any, id: str, **options: Any) -> None:
        campaign = campaign_with(id)
        self.write_result(*title_of(campaign).describe(campaign))
