"""An exposure at a real table, as the entries by hand that it amounts to."""

from ..exposure import FREE_SLOT, SCAR, SKULL, Scar, scar_slots
from ..hooks import FEATURES
from ..records import ChangeStickers, HandEntry, SetExposure, SetFate, Together
from ..refusals import known
from ..world import Character, World


def scars_left(world: World) -> list[str]:
    return [id for id in dict.fromkeys(world.stickers) if isinstance(FEATURES[id], Scar)]


def coverable(character: Character) -> list[str]:
    """What a scar can go over. An empty id is a free slot."""
    return ["" if slot == FREE_SLOT else slot for slot in scar_slots(character)]


def exposed(world: World, who: str, symbol: str, scar: str = "", over: str = "") -> HandEntry:
    """The next box of a character's card showed `symbol`. A scar may be named later."""
    character = world.character(who)
    known(character, symbol == SCAR or not scar)
    assert character is not None
    entries: list[HandEntry] = [SetExposure(who, (*character.scratched, symbol))]
    if scar:
        entries.append(ChangeStickers(who, (scar,), (over,) if over else ()))
    if symbol == SKULL:
        entries.append(SetFate(who, "died"))
    return Together(tuple(entries))
