"""Setting up a tracked game, with the steps of play on screen wherever they apply."""

from typing import ClassVar, Literal

from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer, Question
from ..catalogue import CARDS
from ..characters import TakeSeat
from ..hooks import word
from ..phrases import phrase
from ..setup import (
    PILED,
    CharactersChosen,
    InfectGrid,
    PrepareBoard,
    ReadLegacyDeck,
    SupplyGrid,
    begin,
)
from ..state import State, Step
from ..verbs import CARRY_ON, CHOOSE
from .at_the_table import AtTheTable
from .following import CUBES_UNKNOWN, TRACK_CUBES, NextTurn
from .infection_deck import kind_of
from .numbers import worked_out
from .player_deck import unseen_deck

NO_CUBES = Answer(word("no-cubes", _("Do not track the cubes"), icon="x"))

LAY_OUT = phrase("lay-out", _("Set up your table"))
HOW_MANY_EVENTS = phrase("how-many-events", _("How many rationed events went into the deck?"))
WHO_STARTS = phrase("who-starts", _("Who starts?"))


class StartTracking(Step, frozen=True, tag="start-tracking"):
    players: int
    depth: Literal["result", "decks"]
    prologue: bool = False

    def run(self, s: State) -> None:
        begin(s, self.players, prologue=self.prologue)
        s.tracked = self.depth
        s.then(PrepareBoard(), ReadLegacyDeck(), LayOut())


class LayOut(Step, frozen=True, tag="lay-out"):
    """Shows the set-up with its numbers, which corrections may still change."""

    at_rest: ClassVar[bool] = True

    def ask(self, s: State) -> Question:
        answers = (CARRY_ON, TRACK_CUBES) if s.tracked == "decks" else (CARRY_ON,)
        return Question(LAY_OUT(), None, answers)

    def resolve(self, s: State, answer: Answer) -> None:
        s.lasting += (AtTheTable.id, answer.pick if answer == TRACK_CUBES else CUBES_UNKNOWN)
        if answer == TRACK_CUBES:
            s.then(NoteSupplies())
        if s.tracked == "decks":
            s.then(CountEvents())
        s.then(*(TakeSeat(seat) for seat in s.all_seats), CharactersChosen(), WhoStarts())
        if s.tracked == "decks":  # last, so that from here on every tap is an observation
            s.then(NoteKinds(), InfectGrid())


class NoteKinds(Step, frozen=True, tag="note-kinds"):
    def run(self, s: State) -> None:
        cards = (card for card in s.world.cards if CARDS[card].for_infection_deck)
        s.first_kinds = tuple(dict.fromkeys(map(kind_of, cards)))


class NoteSupplies(SupplyGrid, frozen=True, tag="note-supplies"):
    def ask(self, s: State) -> Question | None:
        asked = super().ask(s)
        return asked and Question(asked.text, None, (*asked.answers, NO_CUBES), asked.form)

    def resolve(self, s: State, answer: Answer) -> None:
        if answer == NO_CUBES:
            s.lasting += (CUBES_UNKNOWN,)
        else:
            super().resolve(s, answer)


class CountEvents(Step, frozen=True, tag="count-events"):
    def ask(self, s: State) -> Question | None:
        allowed = worked_out(s).events_allowed
        answers = tuple(Answer(CHOOSE, count=count) for count in range(allowed, -1, -1))
        return Question(HOW_MANY_EVENTS(), None, answers) if allowed else None

    def run(self, s: State) -> None:
        self.resolve(s, Answer(CHOOSE))

    def resolve(self, s: State, answer: Answer) -> None:
        piles = worked_out(s, answer.count).piles
        s.player_deck = unseen_deck([(size + 1, 1) for size in piles])
        s.tell(PILED(number=len(piles)))


class WhoStarts(Step, frozen=True, tag="who-starts"):
    def ask(self, s: State) -> Question | None:
        answers = tuple(Answer(CHOOSE, seat=seat) for seat in s.all_seats)
        return Question(WHO_STARTS(), None, answers) if s.tracked == "decks" else None

    def run(self, s: State) -> None:
        self.resolve(s, Answer(CHOOSE))

    def resolve(self, s: State, answer: Answer) -> None:
        s.agenda.insert(0, NextTurn(answer.seat or 0))  # after the rest of the set-up
