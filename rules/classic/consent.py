"""Asking another player before their pawn or cards are used."""

from ..kernel.facts import gettext_noop as _
from ..kernel.prompts import Answer, Question
from ..kernel.verbs import AGREE, REFUSE
from .hooks import Feature
from .phrases import phrase
from .state import State, Step

ASKED = phrase("consent", _("{term}: does {who} agree?"))
ASKED_TO_GO = phrase("consent-to-go", _("{term}: does {who} agree to go to {place}?"))
ASKED_FOR_CARD = phrase("consent-for-card", _("{term}, with {card}: does {who} agree?"))
REFUSED = phrase("refused", _("{term}: {who} did not agree."), "quiet")


def named_seat(answer: Answer) -> tuple[int, ...]:
    return () if answer.seat is None else (answer.seat,)


def who_agrees(s: State, feature: Feature, answer: Answer) -> int | None:
    """No classic feature involves more than one other seat."""
    for seat in feature.involves(s, answer):
        return seat
    return None


class Consent(Step, frozen=True, tag="consent"):
    """Guards the step that comes next: a refusal drops it."""

    seat: int
    term: str
    place: str = ""
    card: str = ""

    def ask(self, s: State) -> Question:
        who = s.who(self.seat)
        if self.place:
            text = ASKED_TO_GO(term=self.term, who=who, place=self.place)
        elif self.card:
            text = ASKED_FOR_CARD(term=self.term, who=who, card=self.card)
        else:
            text = ASKED(term=self.term, who=who)
        return Question(text, self.seat, (AGREE, REFUSE), routine=AGREE)

    def resolve(self, s: State, answer: Answer) -> None:
        if answer == REFUSE:
            s.tell(REFUSED(who=s.who(self.seat), term=self.term))
            s.turn.refusers += (self.seat,)
            s.agenda.pop().refused(s)


class Refusable(Step, frozen=True, tag="refusable"):
    def refused(self, s: State) -> None:
        return None
