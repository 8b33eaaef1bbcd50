"""Printed reports. A new kind is a template, a function for its context, and a line in KINDS."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _

from campaign.models import Campaign
from campaign.season2.reports import campaign_report, chronicle, sheets
from campaign.season2.wording import term_name

from . import pdf
from .options import Options

if TYPE_CHECKING:
    from django.utils.functional import _StrPromise


_PLAIN = Options()


@dataclass(frozen=True)
class Kind:
    """Its template is reports/<id>.html."""

    id: str
    title: "_StrPromise"
    summary: "_StrPromise"
    context: Callable[[Campaign, Options], dict[str, object]]
    icon: str

    def html(self, campaign: Campaign, options: Options = _PLAIN, **extra: object) -> str:
        shared = {
            "campaign": campaign,
            "kind": self,
            "options": options,
            "today": timezone.localdate(),
        }
        own = self.context(campaign, options)
        return render_to_string(f"reports/{self.id}.html", shared | own | extra)

    def pdf(self, campaign: Campaign, options: Options = _PLAIN) -> bytes:
        """Raises PangoMissingError where PDFs cannot be made."""
        return pdf.render(self.html(campaign, options), campaign)

    def file_name(self, campaign: Campaign, options: Options = _PLAIN) -> str:
        month = term_name(options.safe_for) if options.safe_for else ""
        return slugify(f"{campaign.name} {self.title} {month}", allow_unicode=True) + ".pdf"


DEFAULT_KIND = "chronicle"
GAME_KIND = "game"
KINDS = {
    kind.id: kind
    for kind in (
        Kind(
            DEFAULT_KIND,
            _("Chronicle"),
            _(
                "Your year as a book: each month with its map and story, charts, the life of every "
                "character, and your notes and photos."
            ),
            chronicle.context,
            "book-open",
        ),
        Kind(
            "box",
            _("Where we left off"),
            _("To lay on top in the box: the month, the objectives, who is hurt, and your notes."),
            sheets.box_sheet,
            "box",
        ),
        Kind(
            "set-up",
            _("Set-up for the next game"),
            _("Every step with its numbers worked out, for 2, 3 and 4 players."),
            sheets.set_up,
            "clipboard-list",
        ),
        Kind(
            "changes",
            _("Changes to the box"),
            _("What to stick, draw, open and destroy before the next game."),
            sheets.changes,
            "sticker",
        ),
        Kind(
            GAME_KIND,
            _("Game report"),
            _("One game’s story, with the map as it left it."),
            sheets.game,
            "scroll-text",
        ),
        Kind(
            "characters",
            _("Character cards"),
            _("A card for each living character, to cut out."),
            sheets.characters,
            "users",
        ),
        Kind(
            "poster",
            _("Poster map"),
            _("The known world, sharp at any size."),
            sheets.poster,
            "map",
        ),
        Kind(
            "campaign",
            _("Campaign report"),
            _("A few pages of reference: the map, the calendar, every character and every city."),
            campaign_report.context,
            "file-text",
        ),
    )
}
