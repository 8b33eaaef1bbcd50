from argparse import ArgumentParser
from typing import Any

from django.utils.translation import gettext as _

from campaign.people.accounts import recovery

from ..arguments import account_named
from ..base import HavenlogCommand


class Command(HavenlogCommand):
    help = _("Make a link to choose a new password for an account.")
    offers_json = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", metavar="NAME", help=_("The account’s name."))

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        account = account_named(name)
        link = recovery.link_for(account)
        result = {"name": account.username, "link": link}
        self.write_result(result, recovery.instructions(account, link))
