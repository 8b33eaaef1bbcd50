from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError
from django.utils.translation import gettext as _

from campaign.backups.automatic import copies, recovery

from ..base import HavenlogCommand


class Command(HavenlogCommand):
    help = _("Replace a damaged database with its newest sound copy.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--empty", action="store_true", help=_("Start with no campaigns."))

    def prepare_database(self) -> None:
        if not recovery.fault_on_starting():
            raise CommandError(
                _("No damage was found. To go back to a copy, use “havenlog restore_copy”.")
            )

    def handle(self, *args: Any, empty: bool, **options: Any) -> None:
        copy = None if empty else copies.newest_sound()
        if not (copy or empty):
            raise CommandError(_("There is no sound copy. Add --empty to start with no campaigns."))
        self.stdout.write("\n".join(recovery.recover(copy).sentences()))
