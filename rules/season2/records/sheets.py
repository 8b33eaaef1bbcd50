"""The sticker sheets, kept right even when a group reports a sticker that they do not hold."""

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ..catalogue import CONTENTS
from ..hooks import FEATURES
from ..phrases import phrase
from ..world import World

NONE_LEFT = phrase("hand-none-left", _("No {term} sticker is left on the sheets."))


def missing(world: World, sticker: str) -> list[Fact]:
    return [] if sticker in world.stickers else [NONE_LEFT(term=sticker)]


def peel(world: World, sticker: str) -> World:
    return world.take_sticker(sticker) if sticker in world.stickers else world


def put_back(world: World, sticker: str) -> World:
    """For a sticker that has just come off. The sheets never hold more than were printed."""
    printed = sum(CONTENTS[id].stickers.count(sticker) for id in world.opened)
    copies = (
        world.stickers.count(sticker)
        + sum(sticker in each.stickers for each in world.characters)
        + list(world.stuck.values()).count(sticker)
        + len(world.listed(sticker))
    )
    # A job on its sheet would stand for a character who is still to be made.
    if copies >= printed or FEATURES[sticker].kind == "job":
        return world
    return world.change(stickers=(*world.stickers, sticker))
