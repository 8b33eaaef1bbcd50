"""Sticker M: monitoring from a tower, and the frequencies."""

from collections.abc import Iterable

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer, Draw, Question, Selection
from ..catalogue import CARDS
from ..hands import retrieve
from ..hooks import word
from ..phrases import phrase
from ..state import State, Step
from ..unsealing import ONLY_PRACTICE, unseal
from ..verbs import CHOOSE
from ..world import World
from .buildings import Tower
from .figures import FIGURES
from .sticker import Rule

CARDS_TURNED = 4
SCRATCHED = "frequencies"

FREQUENCIES = {
    word(f"frequency-{each.number}", each.number, kind="frequency", icon="radio"): each
    for each in FIGURES.frequencies
}

WILL_MONITOR = phrase(
    "will-monitor",
    _("This discards {card_count} from the player deck, and uses up a frequency for good."),
)
TURNED = phrase("cards-turned", _("{cause} turned up {cards}."))
WHAT_ORDER = phrase("discard-order", _("Put the cards on the discard pile: the first on top."))
WHICH_FREQUENCY = phrase("which-frequency", _("Which frequency does {who} scratch?"))
TUNED = phrase("tuned", _("{who} listened in on {term}."), "reveal")
LEFT = phrase("frequencies-left", _("Frequencies not yet tried: {terms}."))


def untried(world: World) -> tuple[str, ...]:
    return tuple(id for id in FREQUENCIES if id not in world.listed(SCRATCHED))


class TurnUpCards(Step, frozen=True, tag="turn-up-cards"):
    """Four player cards go from the deck to the discard pile. Epidemics among them do nothing."""

    cause: str
    left: int = CARDS_TURNED

    def ask(self, s: State) -> Draw:
        return s.player_deck.draw()

    def resolve(self, s: State, answer: Answer) -> None:
        s.player_deck = s.player_deck.remove(answer.card)
        s.player_discard += (answer.card,)
        if self.left > 1:
            s.then(TurnUpCards(self.cause, self.left - 1))
        else:
            s.tell(TURNED(cause=self.cause, cards=s.player_discard[-CARDS_TURNED:]))


class Monitor(Rule):
    id = "monitor"
    label = "M"
    name = _("Monitor")
    text = _(
        "As an action at a tower: discard the top 4 player cards in any order, ignoring "
        "epidemics among them. Then scratch a frequency. Each works once in the campaign."
    )
    needs = _("You must be at a tower, with 4 cards in the player deck and a frequency left.")
    icon = "radio"
    includes = tuple(FREQUENCIES)

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        enough = s.player_deck.size >= CARDS_TURNED
        if enough and s.count(Tower.id, s.at(seat)) and untried(s.world):
            yield Answer(self.id)

    def warning(self, s: State, answer: Answer) -> Fact | None:
        return WILL_MONITOR(card_count=CARDS_TURNED)

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        s.then(TurnUpCards(self.id), OrderDiscards(seat), Tune(seat))

    def status(self, world: World) -> Iterable[Fact]:
        if untried(world):
            yield LEFT(terms=untried(world))


class OrderDiscards(Step, frozen=True, tag="order-discards"):
    seat: int

    def ask(self, s: State) -> Question:
        cards = s.player_discard[-CARDS_TURNED:]
        form = Selection(CHOOSE, cards, CARDS_TURNED, CARDS_TURNED, ordered=True)
        return Question(WHAT_ORDER(), self.seat, (Answer(CHOOSE, cards=cards),), form)

    def resolve(self, s: State, answer: Answer) -> None:
        s.player_discard = s.player_discard[:-CARDS_TURNED] + answer.cards[::-1]


class Tune(Step, frozen=True, tag="tune"):
    seat: int

    def ask(self, s: State) -> Question:
        answers = tuple(Answer(CHOOSE, pick=id) for id in untried(s.world))
        return Question(WHICH_FREQUENCY(who=s.who(self.seat)), self.seat, answers)

    def resolve(self, s: State, answer: Answer) -> None:
        frequency = FREQUENCIES[answer.pick]
        s.world = s.world.add_to(SCRATCHED, answer.pick)
        s.tell(TUNED(who=s.who(self.seat), term=answer.pick))
        if s.practice:
            s.tell(ONLY_PRACTICE())
            return
        top_first = [c for c in reversed(s.player_discard) if CARDS[c].kind != "epidemic"]
        for card in top_first[: frequency.cards]:
            retrieve(s, self.seat, card, Monitor.id)
        if frequency.opens:
            unseal(s, (frequency.opens,), self.seat)
