"""Asking another player before their pawn, cards or cubes are used."""

from ..kernel.facts import gettext_noop as _
from ..kernel.prompts import Answer, Question
from .hooks import word
from .phrases import phrase
from .state import State, Step

AGREE = Answer(word("agree", _("Agree"), icon="check"))
REFUSE = Answer(word("refuse", _("Refuse"), icon="x"))

ASKED = phrase("consent", _("{term}: does {who} agree?"))
REFUSED = phrase("refused", _("{who} did not agree to {term}."), "quiet")


class Consent(Step, frozen=True, tag="consent"):
    """Guards the step that comes next: a refusal drops it."""

    seat: int
    term: str

    def ask(self, s: State) -> Question:
        text = ASKED(term=self.term, who=s.who(self.seat))
        return Question(text, self.seat, (AGREE, REFUSE), routine=AGREE)

    def resolve(self, s: State, answer: Answer) -> None:
        if answer == REFUSE:
            s.tell(REFUSED(who=s.who(self.seat), term=self.term))
            s.agenda.pop().refused(s)


class Refusable(Step, frozen=True, tag="refusable"):
    def refused(self, s: State) -> None:
        return None
