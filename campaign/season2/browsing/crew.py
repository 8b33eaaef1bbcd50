"""Character cards."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from campaign.models import Character, Game
from campaign.ui.faces import StickerFace
from rules.season2 import EXPOSURE_BOXES, PROLOGUE, World
from rules.season2 import Character as Card
from rules.season2.unknown import Unknown

from ..components import sticker_face
from ..wording import WRITTEN, Words, term_name


@dataclass(frozen=True)
class Member:
    row: Character
    name: str
    job: str
    home: str  # empty while it is unknown
    complete: bool  # whether all that is on the card has been entered
    exposed: int
    health: str
    stickers: list[StickerFace]
    free_slots: range
    track: list[str]
    fate: str
    games: int
    wins: int
    games_known: bool  # false if the calendar does not always say who played

    @property
    def scars(self) -> list[StickerFace]:
        return [sticker for sticker in self.stickers if sticker.kind == "scar"]


def members(world: World, words: Words, calendar: Iterable[Game] = ()) -> list[Member]:
    counted = [game for game in calendar if game.month != PROLOGUE and game.won is not None]
    games = Counter(id for game in counted for _seat, id in game.cast)
    wins = Counter(id for game in counted if game.won for _seat, id in game.cast)
    named = all(game.cast for game in counted) and not any(id.startswith(WRITTEN) for id in games)
    unknown = Unknown(world)
    return [
        Member(
            row=words.characters[each.id],
            name=words.character(each.id),
            job=term_name(each.job),
            home=home(world, words, each),
            complete=not unknown.card(each),
            exposed=len(each.scratched),
            health=_health(len(each.scratched), complete=not unknown.card(each)),
            stickers=[sticker_face(id) for id in each.stickers],
            free_slots=range(0 if unknown.card(each) else each.free_slots),
            track=track(world, each),
            fate=words.inflect(_fate(each.fate, each.died_at and words.place(each.died_at))),
            games=games[each.id],
            wins=wins[each.id],
            games_known=named,
        )
        for each in world.characters
    ]


def home(world: World, words: Words, character: Card) -> str:
    return "" if Unknown(world).home(character) else words.place(character.home)


def track(world: World, character: Card) -> list[str]:
    rest = "unknown" if Unknown(world).card(character) else "foil"
    return [*character.scratched, *[rest] * (EXPOSURE_BOXES - len(character.scratched))]


def _health(exposed: int, *, complete: bool) -> str:
    if not exposed:
        return _("unhurt") if complete else _("exposure unknown")
    if complete:
        return ngettext("exposed once", "exposed %(n)s times", exposed) % {"n": exposed}
    text = ngettext("exposed at least once", "exposed at least %(n)s times", exposed)
    return text % {"n": exposed}


def _fate(fate: str, place: str) -> str:
    if fate == "died":
        return _("Died in %(place)s") % {"place": place} if place else _("Died")
    return pgettext("a character", "Lost") if fate else ""
