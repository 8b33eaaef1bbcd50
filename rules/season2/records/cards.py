"""Single cards by hand: their stickers and their production boxes."""

from ...kernel.decks import without
from ...kernel.errors import IllegalMoveError
from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ..catalogue import CARDS
from ..hooks import FEATURES
from ..phrases import phrase
from ..refusals import known, within
from ..spending import CardUpgrade
from ..state import State
from ..world import World
from . import sheets
from .entry import HandEntry, by_hand, differs

STUCK = by_hand("stuck", _("{term} is stuck on {card}."))
UNSTUCK = by_hand("unstuck", _("{term} is no longer on {card}."))
CROSSED = by_hand("crossed", _("{card}: {number} of {boxes} boxes crossed off."))
DESTROYED = by_hand("destroyed", _("{card} is destroyed."))
RESTORED = by_hand("restored", _("{card} is not destroyed after all."))

NO_SLOT = phrase("hand-no-slot", _("{card} has no slot for {term}."))
SLOT_TAKEN = phrase("hand-slot-taken", _("{card} has {term} on it already."))
PART_OF_IT = phrase("hand-part-of-card", _("{term} is part of {card} for good."))


def card_upgrades(world: World) -> list[CardUpgrade]:
    return [each for id in world.known if isinstance(each := FEATURES[id], CardUpgrade)]


def production_cards(world: World) -> list[str]:
    owned = (*world.cards, *world.destroyed)
    return [id for id, card in CARDS.items() if card.kind == "produce" and id in owned]


def set_destroyed(s: State, card: str, *, destroyed: bool) -> None:
    world, place = s.world, CARDS[card].place
    if destroyed and card not in world.destroyed:
        cards = tuple(each for each in world.cards if each != card)
        s.world = world.change(cards=cards, destroyed=(*world.destroyed, card))
        s.tell(DESTROYED(card=card))
    elif not destroyed and card in world.destroyed:
        back = (card,) if not place or place in world.grid else ()
        s.world = world.change(cards=world.cards + back, destroyed=without(world.destroyed, card))
        s.tell(RESTORED(card=card))


class SetCardSticker(HandEntry, frozen=True, tag="hand-card-sticker"):
    """On one copy of a card. An empty `sticker` takes it off, and back to its sheet."""

    card: str
    sticker: str
    seen: str | None = None

    def enter(self, s: State) -> None:
        world, old = s.world, s.world.stuck.get(self.card, "")
        known(self.card in (*world.cards, *world.destroyed, *world.stuck))
        known(self.sticker in ("", *(each.id for each in card_upgrades(world))))
        if not differs(old, self.sticker, self.seen):
            return
        if old and not isinstance(FEATURES[old], CardUpgrade):
            raise IllegalMoveError(PART_OF_IT(term=old, card=self.card))
        if old:
            others = {card: id for card, id in world.stuck.items() if card != self.card}
            world = sheets.put_back(world.change(stuck=others), old)
            s.tell(UNSTUCK(term=old, card=self.card))
        if self.sticker:
            world = sheets.peel(world, self.sticker)
            world = world.change(stuck=world.stuck | {self.card: self.sticker})
            s.tell(STUCK(term=self.sticker, card=self.card))
        s.world = world

    def objections(self, s: State) -> list[Fact]:
        upgrade, old = FEATURES.get(self.sticker), s.world.stuck.get(self.card, "")
        if not isinstance(upgrade, CardUpgrade) or old == self.sticker:
            return []
        found = sheets.missing(s.world, self.sticker)
        if not CARDS[self.card].slot or CARDS[self.card].kind != upgrade.fits:
            found.append(NO_SLOT(card=self.card, term=self.sticker))
        return found + ([SLOT_TAKEN(card=self.card, term=old)] if old else [])


class SetCrossed(HandEntry, frozen=True, tag="hand-crossed"):
    """A production card is destroyed with its last box, and comes back if one is freed."""

    card: str
    boxes: int
    seen: int | None = None

    def enter(self, s: State) -> None:
        known(self.card in production_cards(s.world))
        printed, before = CARDS[self.card].boxes, s.world.crossed.get(self.card, 0)
        within(self.boxes, printed)
        if differs(before, self.boxes, self.seen):
            crossed = s.world.crossed | {self.card: self.boxes}
            s.world = s.world.change(crossed={card: n for card, n in crossed.items() if n})
            s.tell(CROSSED(card=self.card, number=self.boxes, boxes=printed))
            if printed in (before, self.boxes):
                set_destroyed(s, self.card, destroyed=self.boxes == printed)
