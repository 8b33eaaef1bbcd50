from argparse import ArgumentParser
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import Any

from django.core.management import CommandError
from django.utils.translation import gettext as _

from campaign import backups
from campaign.backups.exporting import IN_MEMORY
from campaign.server.integrity import Fault

from ..arguments import add_campaign_id, campaign_with
from ..base import HavenlogCommand, migrate_if_needed
from ..files import write_whole


class Command(HavenlogCommand):
    help = _("Save a backup of a campaign, as one file.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_campaign_id(parser)
        parser.add_argument("file", metavar="FILE", help=_("Where to save it, such as backup.zip"))

    def prepare_database(self) -> None:
        """A damaged database is tried too, as this campaign may be whole."""
        migrate_if_needed(tolerated=Fault.DAMAGED)

    def handle(self, *args: Any, id: str, file: str, **options: Any) -> None:
        campaign = campaign_with(id)
        try:
            with SpooledTemporaryFile(IN_MEMORY) as backup:
                backups.export_to(backup, campaign)
                write_whole(Path(file).expanduser(), backup)
        except OSError as error:
            message = _("The backup could not be saved as %(file)s: %(reason)s")
            raise CommandError(message % {"file": file, "reason": error.strerror}) from error
        self.stdout.write(_("The backup is saved as %(file)s") % {"file": file})
        self.stdout.write(" ".join(backups.left_out(campaign)))
