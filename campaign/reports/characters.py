"""Each character as their card shows them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from rules.season2 import World
from rules.season2.world import EXPOSURE_BOXES, PROLOGUE, Character

from ..components import sticker_face
from ..faces import StickerFace
from ..models import Game
from ..wording import Words, term_name


@dataclass(frozen=True)
class Sheet:
    name: str
    portrait_url: str
    age: int | None
    job: str
    home: str
    games: int  # prologues do not count
    fate: str
    stickers: list[StickerFace]
    track: tuple[str, ...]


def sheets(world: World, words: Words, games: Sequence[Game]) -> list[Sheet]:
    played = Counter(key for game in games if game.month != PROLOGUE for _seat, key in game.cast)
    return [
        Sheet(
            name=words.character(each.id),
            portrait_url=words.characters[each.id].portrait_url,
            age=words.characters[each.id].age,
            job=term_name(each.job),
            home=words.place(each.home),
            games=played[each.id],
            fate=_fate(each, words),
            stickers=[sticker_face(id) for id in dict.fromkeys(each.stickers)],
            track=each.scratched + ("foil",) * (EXPOSURE_BOXES - len(each.scratched)),
        )
        for each in world.characters
    ]


def _fate(character: Character, words: Words) -> str:
    if character.died_at:
        return _("Died in %(place)s") % {"place": words.place(character.died_at)}
    return _("Will not be back") if character.fate else ""
