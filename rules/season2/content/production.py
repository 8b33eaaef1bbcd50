"""The Produce Supplies cards."""

from collections.abc import Iterable

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer, Question, Spread
from ..catalogue import CARDS
from ..cubes import add_supplies, from_stockpile
from ..hands import destroy, discard, holding
from ..hooks import Feature, word
from ..phrases import phrase
from ..pieces import is_depot
from ..setup import ALL_CUBES, SUPPLY
from ..state import State, Step

LOCAL = word(
    "local",
    _("Local production"),
    _("Fill the place where you stand up to its population."),
    icon="map-pin",
)
SYSTEM_WIDE = word(
    "system-wide",
    _("System-wide production"),
    _("Fill every haven and supply centre on the grid, and cross off one of the card's boxes."),
    icon="factory",
)

PRODUCING = phrase("producing", _("{who} started {term}."))
PRODUCED = phrase("produced", _("{place} produced {cubes}."), "good")
CROSSED = phrase("box-crossed", _("A box on {card} was crossed off."), "bad")
SHORT = phrase("share-out", _("The stockpile cannot fill them all: share out {cubes}."))
WILL_CROSS = phrase("will-cross", _("This crosses off one of the card's boxes for good."))
LAST_BOX = phrase("last-box", _("This is the card's last box: the card will be destroyed."))


def shortfalls(s: State, places: Iterable[str]) -> dict[str, int]:
    wanted = {place: s.world.population[place] - s.supplies.get(place, 0) for place in places}
    return {place: cubes for place, cubes in wanted.items() if cubes > 0 and is_depot(s, place)}


class ProduceSupplies(Feature):
    id = "produce-supplies"
    kind = "action"
    name = _("Produce Supplies")
    text = _(
        "At a haven or supply centre, discard this card to fill the place up to its population "
        "from the stockpile. Or fill all havens and centres, and cross off a box: the card is "
        "destroyed with its last one."
    )
    needs = _(
        "You must be at a haven or supply centre, the stockpile needs cubes, and a place must "
        "have fewer cubes than population."
    )
    icon = "factory"

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        if not (s.stockpile and is_depot(s, s.at(seat))):
            return
        for card in holding(s, seat, self.id):
            if shortfalls(s, (s.at(seat),)):
                yield Answer(self.id, pick=LOCAL, card=card)
            if not s.prologue and shortfalls(s, s.world.grid):
                yield Answer(self.id, pick=SYSTEM_WIDE, card=card)

    def warning(self, s: State, answer: Answer) -> Fact | None:
        if answer.pick == LOCAL:
            return None
        last = s.world.crossed.get(answer.card, 0) + 1 == CARDS[answer.card].boxes
        return LAST_BOX() if last else WILL_CROSS()

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        card = answer.card
        discard(s, seat, card, quietly=True)
        s.tell(PRODUCING(who=s.who(seat), term=answer.pick))
        s.then(Fill(seat, shortfalls(s, (s.at(seat),) if answer.pick == LOCAL else s.world.grid)))
        if answer.pick == SYSTEM_WIDE:
            s.world = s.world.cross_off(card)
            s.tell(CROSSED(card=card))
            if s.world.crossed[card] == CARDS[card].boxes:
                destroy(s, card)


class Fill(Step, frozen=True, tag="fill"):
    seat: int
    wanted: dict[str, int]

    def ask(self, s: State) -> Question | None:
        if len(self.wanted) == 1 or sum(self.wanted.values()) <= s.stockpile:
            return None
        form = Spread(SUPPLY, s.stockpile, self.wanted)
        return Question(SHORT(cubes=s.stockpile), self.seat, (form.even(),), form)

    def run(self, s: State) -> None:
        self.resolve(s, Answer(SUPPLY, cubes=tuple(self.wanted.items())))

    def resolve(self, s: State, answer: Answer) -> None:
        for place, wanted in answer.cubes:
            cubes = from_stockpile(s, wanted)
            add_supplies(s, place, cubes)
            s.tell(PRODUCED(place=place, cubes=cubes))

    def why_not(self, s: State, answer: Answer) -> Fact:
        return ALL_CUBES(cubes=s.stockpile)
