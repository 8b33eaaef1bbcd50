from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.utils import translation
from django.utils.translation import gettext as _

from ...reports import DEFAULT_KIND, KINDS, pdf
from ..arguments import add_campaign_id, campaign_with
from ..base import HavenlogCommand
from ..files import write_whole


class Command(HavenlogCommand):
    help = _("Save a campaign’s report as a PDF.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_campaign_id(parser)
        parser.add_argument("file", metavar="FILE", help=_("Where to save it, such as report.pdf"))
        parser.add_argument("--kind", choices=KINDS, default=DEFAULT_KIND, help=_("Which report."))
        parser.add_argument(
            "--lang",
            choices=dict(settings.LANGUAGES),
            default=settings.LANGUAGE_CODE,
            help=_("The report’s language."),
        )

    def handle(self, *args: Any, id: str, file: str, kind: str, lang: str, **options: Any) -> None:
        campaign = campaign_with(id)
        try:
            with translation.override(lang):
                document = KINDS[kind].pdf(campaign)
            write_whole(Path(file).expanduser(), document)
        except pdf.PangoMissingError as error:
            message = _(
                "PDFs need a library called Pango. Print the report from your browser, "
                "or install it with: %(line)s"
            )
            raise CommandError(message % {"line": pdf.install_line()}) from error
        except OSError as error:
            message = _("The report could not be saved as %(file)s: %(reason)s")
            raise CommandError(message % {"file": file, "reason": error.strerror}) from error
        self.stdout.write(_("The report is saved as %(file)s") % {"file": file})
