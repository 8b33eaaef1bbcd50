from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.utils.translation import gettext as _

from campaign.backups.automatic import contents, copies, restoring

from ..base import HavenlogCommand


class Command(HavenlogCommand):
    help = _("Bring back one campaign, or all, from an automatic copy.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", metavar="COPY", help=_("Its name in list_copies, or its path."))
        which = parser.add_mutually_exclusive_group(required=True)
        which.add_argument("--campaign", metavar="ID", help=_("The campaign’s number in the copy."))
        which.add_argument("--all", action="store_true", help=_("All that were not deleted."))

    def handle(self, *args: Any, name: str, campaign: str | None, **options: Any) -> None:
        copy = copies.named(name) or copies.at(Path(name).expanduser().resolve())
        if copy is None:
            message = _("There is no copy “%(name)s”. “havenlog list_copies” lists them.")
            raise CommandError(message % {"name": name})
        if (found := contents.campaigns_in(copy)) is None:
            raise CommandError(_("This copy is damaged. Choose another."))
        chosen = [c for c in found if (not c.deleted if options["all"] else str(c.id) == campaign)]
        if not chosen:
            raise CommandError(
                _("This copy has no such campaign. “havenlog list_copies” lists them.")
            )
        restored = restoring.restore(copy, contents.with_live(chosen))
        self.stdout.write(restoring.announcement(restored, copy))
