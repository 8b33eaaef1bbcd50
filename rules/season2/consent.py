"""Asking another player before their pawn, cards or cubes are used."""

from collections.abc import Iterable

from ..kernel.facts import gettext_noop as _
from ..kernel.prompts import Answer, Question
from ..kernel.verbs import AGREE, REFUSE
from .hooks import Feature
from .phrases import phrase
from .state import State, Step

ASKED = phrase("consent", _("{term}: does {who} agree?"))
REFUSED = phrase("refused", _("{who} did not agree to {term}."), "quiet")


def ask_consent(s: State, feature: Feature, seat: int, answer: Answer) -> None:
    """Ask all whom a seat's answer involves. The step to queue next is a `Refusable`."""
    s.then(*(Consent(other, feature.id) for other in feature.involves(s, answer) if other != seat))


class Consent(Step, frozen=True, tag="consent"):
    """Guards the step behind the consents: one refusal drops it."""

    seat: int
    term: str

    def ask(self, s: State) -> Question:
        text = ASKED(term=self.term, who=s.who(self.seat))
        return Question(text, self.seat, (AGREE, REFUSE), routine=AGREE)

    def resolve(self, s: State, answer: Answer) -> None:
        if answer == REFUSE:
            s.tell(REFUSED(who=s.who(self.seat), term=self.term))
            while isinstance(s.agenda[-1], Consent):
                s.agenda.pop()
            s.agenda.pop().refused(s)


class Refusable(Step, frozen=True, tag="refusable"):
    def refused(self, s: State) -> None:
        return None


class WithConsent(Feature):
    """The player in the answer's `seat` has to agree."""

    def involves(self, s: State, answer: Answer) -> Iterable[int]:
        return () if answer.seat is None else (answer.seat,)
