"""What a player saw at the table. Each makes sense whatever the tracker is waiting for.

An observation answers the questions that stand before it, and lets the agenda run on until the
step that it is about comes up. So a phone can collect them without a reply in between.
"""

from ...kernel.errors import IllegalMoveError
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer, Draw, Prompt, revealed
from ..acting import CARDS_PER_TURN, Window
from ..catalogue import CARDS
from ..characters import TakeSeat
from ..hooks import FEATURES
from ..infection import EPIDEMIC, DrawInfection, MoreInfections
from ..phrases import NOT_NOW, phrase
from ..refusals import known
from ..state import State, Step
from ..turn import InfectionPhase
from .following import PLAY_EVENT, Drawn, Following, require_tracked
from .infection_deck import DrewAnother, NameTopCards, copies

_MOST_TURNS_PASSED = 2  # one whose infections are skipped, and the card's own

STOPPED = phrase("infections-stopped", _("The rest of the infection phase was skipped."), "good")
THIRD_EPIDEMIC = phrase("third-epidemic", _("This turn has had two epidemics already."))
STILL_SETTING_UP = phrase(
    "still-setting-up", _("The set-up's infection cards come first, and not all are entered yet.")
)
NONE_LEFT = phrase("no-such-infection", _("By this record you have no such infection card."))


class Observation(Step, frozen=True, tag="observation"):
    def run(self, s: State) -> None:
        require_tracked(s, decks=True)
        waiting = s.agenda[-1]
        # Events are reported when they happen, and `ChangeSeat` can fill a seat later.
        if s.turn.number and isinstance(waiting, TakeSeat | Window):
            s.agenda.pop()
            s.then(self)
        elif (prompt := waiting.ask(s)) is None:
            s.then(self)
            s.agenda.pop().run(s)
        else:
            self.meet(s, waiting, prompt)

    def meet(self, s: State, waiting: Step, prompt: Prompt) -> None:
        raise NotImplementedError


def _answer(s: State, answer: Answer) -> None:
    prompt = s.agenda[-1].ask(s)
    if not prompt.accepts(answer):
        raise IllegalMoveError(NOT_NOW())
    s.agenda.pop().resolve(s, answer)


def _in_infections(s: State) -> bool:
    waiting = s.agenda[-1].if_left_alone()
    return s.turn.number > 0 and isinstance(waiting, DrawInfection) and waiting.cause != EPIDEMIC


def _stop_infections(s: State) -> None:
    s.agenda[:] = [step for step in s.agenda[:-1] if not isinstance(step, MoreInfections)]
    s.tell(STOPPED())


class DrewInfection(Observation, frozen=True, tag="drew-infection"):
    """`kind` is the card's city, or what a card without one is called."""

    kind: str
    turns_passed: int = 0

    def meet(self, s: State, waiting: Step, prompt: Prompt) -> None:
        cards = copies(s, self.kind)
        if not cards or self.turns_passed > _MOST_TURNS_PASSED:
            raise IllegalMoveError(NONE_LEFT())
        if isinstance(prompt, Draw):
            if expected := [card for card in cards if prompt.accepts(revealed(card))]:
                _answer(s, revealed(expected[0]))
            else:
                s.then(DrewAnother(cards[0]))
        else:
            s.then(DrewInfection(self.kind, self.turns_passed + 1))
            _answer(s, Answer(Drawn.id))


class DrewEpidemic(Observation, frozen=True, tag="drew-epidemic"):
    """A second one in a turn may come before the first one's card, or after it."""

    stopped_by: str = ""  # an event card

    def meet(self, s: State, waiting: Step, prompt: Prompt) -> None:
        answer = Answer(Drawn.id, card=self.stopped_by, count=1)
        if not s.turn.number:
            raise IllegalMoveError(STILL_SETTING_UP())
        if _in_infections(s):  # so that turn was over
            _stop_infections(s)
            s.then(self)
            return
        turn = next((step for step in s.agenda if isinstance(step, Following)), None)
        if turn is None or isinstance(waiting, NameTopCards):
            raise IllegalMoveError(NOT_NOW())
        if turn.epidemics == CARDS_PER_TURN:
            raise IllegalMoveError(THIRD_EPIDEMIC())
        known(turn.ask(s).accepts(answer))
        at = s.agenda.index(turn)
        turn.resolve(s, answer)
        s.agenda[at : at + 1], s.queued = s.queued[::-1], []


class StopInfections(Observation, frozen=True, tag="stop-infections"):
    """The turn is over, with fewer infection cards than the rate, or none."""

    def meet(self, s: State, waiting: Step, prompt: Prompt) -> None:
        if _in_infections(s):
            _stop_infections(s)
            return
        _answer(s, Answer(Drawn.id))
        if not any(FEATURES[id].skips_infections for id in s.lasting):
            s.agenda[:] = [step for step in s.agenda if not isinstance(step, InfectionPhase)]
            s.queued[:] = [step for step in s.queued if not isinstance(step, InfectionPhase)]
            s.tell(STOPPED())


class PlayedEvent(Observation, frozen=True, tag="played-event"):
    """An event takes effect. One that skips the infections ends the turn."""

    card: str

    def meet(self, s: State, waiting: Step, prompt: Prompt) -> None:
        known(self.card in s.world.cards)
        answer, event = Answer(PLAY_EVENT, card=self.card), FEATURES.get(CARDS[self.card].feature)
        if event and event.skips_infections:
            s.then(StopInfections())
            _answer(s, answer)
        elif _in_infections(s):  # between two cards
            between = Following()
            known(between.ask(s).accepts(answer))
            between.play_event(s, self.card)
        else:
            _answer(s, answer)
