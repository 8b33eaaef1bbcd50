"""The ledgers that need nothing sealed."""

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ..catalogue import CARDS, CONTENTS, Ids
from ..game_end import TurningPoint
from ..hooks import FEATURES
from ..phrases import phrase
from ..state import State
from ..unsealing import retire
from ..world import World
from .cards import production_cards, set_destroyed
from .closing import close
from .entry import by_hand
from .lasting import keep_what_lasts
from .ledger import Item, Ledger

SET_OFF = by_hand("set-off", _("{term} was set off."))
NOT_SET_OFF = by_hand("not-set-off", _("{term} has not been set off after all."))
GONE = by_hand("objective-gone", _("The objective {term} is destroyed."))
BACK = by_hand("objective-back", _("The objective {term} is back."))

POINT_REVEALS = phrase(
    "hand-point-reveals", _("This shows what {term} leads to. Go on only if you have read it.")
)


class DestroyedCards(Ledger):
    id = "destroyed"
    title = _("Destroyed cards")
    hint = _("Tick each card that was torn up.")
    icon = "trash-2"
    part = "cards"

    def offered(self, world: World) -> bool:
        return True

    def items(self, world: World) -> list[Item]:
        # Production cards go by their boxes; a card of a place that is gone cannot come back.
        owned = {*world.cards, *world.destroyed} - set(production_cards(world))
        cards = (c for c in CARDS.values() if c.id in owned and c.place in ("", *world.population))
        likeliest = sorted(cards, key=lambda c: (c.kind != "unrationed", c.kind == "epidemic"))
        return [Item(card.id, card=card.id) for card in likeliest]

    def held(self, world: World) -> Ids:
        return world.destroyed

    def tick(self, s: State, item: str) -> None:
        set_destroyed(s, item, destroyed=True)

    def untick(self, s: State, item: str) -> None:
        set_destroyed(s, item, destroyed=False)


class DestroyedObjectives(Ledger):
    id = "objectives"
    title = _("Destroyed objectives")
    hint = _("Tick those that you no longer have.")
    icon = "flag"
    rare = True
    part = "opened"
    follows_from_openings = True

    def offered(self, world: World) -> bool:
        return bool(self.items(world))

    def items(self, world: World) -> list[Item]:
        return [Item(id, term=id) for each in world.opened for id in CONTENTS[each].objectives]

    def held(self, world: World) -> Ids:
        return tuple(item.id for item in self.items(world) if item.id not in world.objectives)

    def tick(self, s: State, item: str) -> None:
        s.world = s.world.change(objectives=tuple(id for id in s.world.objectives if id != item))
        s.tell(GONE(term=item))

    def untick(self, s: State, item: str) -> None:
        s.world = s.world.change(objectives=(*s.world.objectives, item))
        s.tell(BACK(term=item))


class TurningPoints(Ledger):
    id = "turning-points"
    title = _("Turning points")
    hint = _("Tick those that were set off. The game-end steps do this by themselves.")
    icon = "hourglass"
    rare = True
    part = "opened"
    follows_from_openings = True

    def offered(self, world: World) -> bool:
        return bool(self.items(world))

    def items(self, world: World) -> list[Item]:
        return [Item(each.id, term=each.id) for each in world.known_of_kind(TurningPoint.kind)]

    def held(self, world: World) -> Ids:
        return tuple(item.id for item in self.items(world) if item.id not in world.rules)

    def tick(self, s: State, item: str) -> None:
        point = FEATURES[item]
        assert isinstance(point, TurningPoint)
        s.tell(SET_OFF(term=item))
        keep_what_lasts(s, point.turn)

    def untick(self, s: State, item: str) -> None:
        point = FEATURES[item]
        assert isinstance(point, TurningPoint)
        # What it leads to shows when it is set off again with nothing open.
        trial = State(world=World())
        point.turn(trial)
        inner = {id for each in trial.world.opened for id in CONTENTS[each].opens}
        close(s, *(id for id in trial.world.opened if id not in inner))
        retire(s, *(id for id in trial.world.rules if not trial.world.opened))
        s.world = s.world.change(rules=(*s.world.rules, item))
        s.tell(NOT_SET_OFF(term=item))

    def objections(self, world: World, item: str) -> list[Fact]:
        return [POINT_REVEALS(term=item)]
