from argparse import ArgumentParser
from io import BytesIO
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.utils import translation
from django.utils.translation import gettext as _

from campaign.reports import GAME_KIND, pdf
from campaign.reports.options import PAPERS, Options
from campaign.season2.reports.kinds import DEFAULT_KIND, KINDS
from campaign.server.memory import settle_in
from campaign.titles import title_of
from rules.season2 import YEAR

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
            "--paper", type=str.lower, choices=PAPERS, default=Options.paper, help=_("Paper size.")
        )
        parser.add_argument(
            "--safe-for",
            type=str.lower,
            choices=YEAR,
            metavar="MONTH",
            help=_("A chronicle that is safe for someone who has reached this month."),
        )
        parser.add_argument(
            "--game", type=int, help=_("For a game report: its number. The latest, unless given.")
        )
        parser.add_argument(
            "--lang",
            choices=dict(settings.LANGUAGES),
            default=translation.get_language(),
            help=_("The report’s language."),
        )

    def handle(self, *args: Any, id: str, file: str, kind: str, lang: str, **options: Any) -> None:
        campaign = campaign_with(id)
        chosen = Options(options["paper"], options["safe_for"] or "", options["game"])
        kinds = title_of(campaign).reports
        if kind not in kinds:
            if kind != DEFAULT_KIND:
                raise CommandError(_("A classic table has only game reports."))
            kind = GAME_KIND
        if chosen.safe_for and kind != DEFAULT_KIND:
            raise CommandError(_("Only the chronicle has a version for --safe-for."))
        if chosen.game is not None:
            numbers = list(campaign.games.values_list("number", flat=True))
            if kind != GAME_KIND:
                raise CommandError(_("--game goes with --kind game."))
            if chosen.game not in numbers:
                message = _("There is no game %(number)d. This campaign has: %(numbers)s")
                known = ", ".join(map(str, numbers)) or "–"
                raise CommandError(message % {"number": chosen.game, "numbers": known})
        settle_in()
        try:
            with translation.override(lang):
                document = kinds[kind].pdf(campaign, chosen)
            write_whole(Path(file).expanduser(), BytesIO(document))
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
