"""The chronicle's chapters: a month's games, its part of the ship's log, and its map."""

from dataclasses import dataclass, field
from itertools import groupby

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from msgspec.structs import replace

from campaign.maps.raster import plates
from campaign.models import Note
from rules.season2 import PROLOGUE, World

from .. import board
from ..story.narration import Passage
from ..wording import Words, term_name
from . import changes, places
from .summaries import GameSummary, about
from .year import Year

_MAP = 1440, 760  # pixels: 200 to the inch


@dataclass
class Chapter:
    id: str
    title: str
    games: list[GameSummary]
    notes: list[Note]
    world: World | None = None  # none for a month that gets no map
    map: SafeString | None = None
    orders: list[Passage] = field(default_factory=list)  # of the ship's log, before its games

    @property
    def caption(self) -> str:
        if not self.games:
            return _("The known world")
        return _("The world at the end of %(month)s") % {"month": self.title}

    @property
    def map_first(self) -> bool:
        """A map that came last could top the next page, and seem to be the next month's."""
        return not (self.games and self.games[-1].passages)

    @property
    def roomy(self) -> bool:
        """Whether one short story has the page under the map to itself, and can be set large."""
        if not self.map or len(self.games) != 1 or self.notes or self.orders:
            return False
        return not (self.games[0].notes or self.games[0].passages or self.games[0].curve)

    @property
    def caveats(self) -> list[str]:
        return board.caveats(self.world) if self.world else []


def chapters(year: Year, told: list[GameSummary], notes: list[Note]) -> list[Chapter]:
    """A month gets a map if it is known to have changed the map."""
    found = []
    for month, run in groupby(told, key=lambda each: each.game.month):
        games = list(run)
        worlds = [world for each in games if (world := each.course.history.after)]
        world = worlds[-1] if any(each.course.changes for each in games) else None
        own = about(notes, Note.About.MONTH, month)
        found.append(Chapter(month, term_name(month), games, own, world))
    # The book shows the world as it now stands, even if its last month has no map.
    if not (found and found[-1].world):
        found.append(Chapter("world", _("The known world"), [], [], year.world))
    return found


def place(passages: list[Passage], months: list[Chapter]) -> list[Passage]:
    """Puts each with its game or month, and returns those that have neither."""
    games = {each.game.number: each for month in months for each in month.games}
    by_id = {PROLOGUE: months[0]} | {month.id: month for month in months}
    unplaced = []
    for passage in passages:
        month, game = by_id.get(passage.month), games.get(passage.game)
        opens = passage.trigger.endswith("-briefing") or (passage.month == PROLOGUE and not game)
        if passage is passages[0]:  # where the log begins, whenever it was written
            months[0].orders.append(passage)
        elif month and opens:
            month.orders.append(passage)
        elif game := game or (month.games[-1] if month and month.games else None):
            game.passages.append(passage)
        else:
            unplaced.append(passage)
    return unplaced


def draw(months: list[Chapter], words: Words) -> dict[str, object]:
    """Gives each its map, and returns one key for them all."""
    mapped = [(month, month.world) for month in months if month.world]
    scenes = [
        changes.marked(
            replace(changes.without_guesses(board.scene(world, words)), title=month.caption),
            (each.course.changes for each in month.games),
        )
        for month, world in mapped
    ]
    for (month, _world), plate in zip(mapped, plates(scenes, _MAP), strict=True):
        month.map = plate
    return {
        "legend": places.legend(scenes),
        "explanation": board.explanation(*(world for _month, world in mapped)),
        "marks_changes": any(month.games for month, _world in mapped),
    }
