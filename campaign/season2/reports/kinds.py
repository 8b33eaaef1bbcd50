"""The reports that a Season 2 campaign has."""

from functools import partial

from django.utils.translation import gettext_lazy as _

from campaign.reports import GAME_KIND, Kind
from rules.season2 import YEAR

from . import campaign_report, chronicle, night, sheets

_kind = partial(Kind, "season2")

DEFAULT_KIND = "chronicle"
KINDS = {
    kind.id: kind
    for kind in (
        _kind(
            DEFAULT_KIND,
            _("Chronicle"),
            _(
                "Your year as a book: the story of every game, a map for each month, the life of "
                "every character, honours and records, and your notes and photos."
            ),
            chronicle.context,
            "book-open",
            slow=True,
            safe_months=YEAR,
        ),
        _kind(
            "box",
            _("Where we left off"),
            _("To lay on top in the box: the month, the objectives, who is hurt, and your notes."),
            sheets.box_sheet,
            "box",
        ),
        _kind(
            "set-up",
            _("Set-up for the next game"),
            _("Every step with its numbers worked out, for 2, 3 and 4 players."),
            sheets.set_up,
            "clipboard-list",
        ),
        _kind(
            "night",
            _("Night sheet"),
            _("For a game with no device: the set-up on the front, what changed on the back."),
            night.context,
            "pencil",
        ),
        _kind(
            "changes",
            _("Changes to the box"),
            _("What to stick, draw, open and destroy before the next game."),
            sheets.changes,
            "sticker",
        ),
        _kind(
            GAME_KIND,
            _("Game report"),
            _("One game’s story, with the map as it left it."),
            sheets.game,
            "scroll-text",
            slow=True,
        ),
        _kind(
            "characters",
            _("Character cards"),
            _("A card for each living character, to cut out."),
            sheets.characters,
            "users",
        ),
        _kind(
            "poster",
            _("Poster map"),
            _("The known world, sharp at any size."),
            sheets.poster,
            "map",
        ),
        _kind(
            "campaign",
            _("Campaign report"),
            _("A few pages of reference: the map, the calendar, every character and every city."),
            campaign_report.context,
            "file-text",
        ),
    )
}
