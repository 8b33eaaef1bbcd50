"""Character cards."""

from collections import Counter
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rules.season2 import World
from rules.season2.world import EXPOSURE_BOXES, PROLOGUE

from ..components import sticker_face
from ..faces import StickerFace
from ..models import Character
from ..wording import Words, term_name


@dataclass(frozen=True)
class Member:
    row: Character
    name: str
    job: str
    home: str
    stickers: list[StickerFace]
    free_slots: range
    track: list[str]
    fate: str
    games: int
    wins: int

    @property
    def scars(self) -> list[StickerFace]:
        return [sticker for sticker in self.stickers if sticker.kind == "scar"]


def members(world: World, words: Words) -> list[Member]:
    counted = [game for game in world.calendar if game.month != PROLOGUE]
    games = Counter(id for game in counted for id in game.characters)
    wins = Counter(id for game in counted if game.won for id in game.characters)
    return [
        Member(
            row=words.characters[each.id],
            name=words.character(each.id),
            job=term_name(each.job),
            home=words.place(each.home),
            stickers=[sticker_face(id) for id in each.stickers],
            free_slots=range(each.free_slots),
            track=[*each.scratched, *["foil"] * (EXPOSURE_BOXES - len(each.scratched))],
            fate=_fate(each.fate, each.died_at and words.place(each.died_at)),
            games=games[each.id],
            wins=wins[each.id],
        )
        for each in world.characters
    ]


def _fate(fate: str, place: str) -> str:
    if fate == "died":
        return _("Died in %(place)s") % {"place": place} if place else _("Died")
    return pgettext("a character", "Lost") if fate else ""
