from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError
from django.utils.translation import gettext as _

from campaign.people.accounts import recovery
from campaign.people.accounts.forms import NameForm

from ..base import HavenlogCommand


class Command(HavenlogCommand):
    help = _("Make an account, and a link to choose its password.")
    offers_json = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", metavar="NAME", help=_("The account’s name."))

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        form = NameForm({"username": name})
        if not form.is_valid():
            raise CommandError(form.errors["username"][0])
        form.instance.set_unusable_password()
        account = form.save()
        link = recovery.link_for(account)
        result = {"name": account.username, "link": link}
        self.write_result(result, recovery.instructions(account, link))
