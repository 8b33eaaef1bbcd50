"""Effects: things that happen once and may need a few choices. Events are the best known."""

from collections.abc import Iterable

from msgspec import structs

from ..kernel.facts import Fact
from ..kernel.facts import gettext_noop as _
from ..kernel.prompts import Answer, Question
from .catalogue import CARDS
from .consent import Refusable, ask_consent
from .hands import WILL_DESTROY, destroy, discard, holding
from .hooks import FEATURES, Feature
from .phrases import phrase
from .state import State, Step
from .verbs import DECLINE, DONE, Pause

CHOOSING = phrase("choosing", _("{term}: {who} chooses."))
CHOOSING_TOGETHER = phrase("choosing-together", _("{term}: choose together."))
NO_CHOICE = phrase("no-choice-left", _("{term}: there is nothing left to choose."))
PLAYED = phrase("event-played", _("{who} played {term}."), "good")


class Effect(Feature):
    """Give `choices` and `resolve`; or, where there is nothing to choose, `happen`."""

    kind = "effect"
    times = 1  # how often the choice can be made
    at_least = 1  # how often it must be, as long as there is one to make

    def choices(self, s: State, use: "Use") -> Iterable[Answer]:
        return ()

    def choice_warning(self, s: State, use: "Use", answer: Answer) -> Fact | None:
        """As `warning`, for one of its choices."""
        return None

    def resolve(self, s: State, use: "Use", answer: Answer) -> None:
        raise NotImplementedError(self.id)

    def happen(self, s: State, seat: int) -> None:
        s.then(Use(self.id, seat))

    def possible(self, s: State, seat: int) -> bool:
        return any(True for _choice in self.choices(s, Use(self.id, seat)))


def effect(id: str) -> Effect:
    found = FEATURES[id]
    assert isinstance(found, Effect), id
    return found


class Happen(Step, frozen=True, tag="happen"):
    effect: str
    seat: int

    def run(self, s: State) -> None:
        effect(self.effect).happen(s, self.seat)


class Use(Step, frozen=True, tag="use"):
    """An effect's next choice. `made` holds the earlier ones."""

    effect: str
    seat: int
    made: tuple[Answer, ...] = ()

    def ask(self, s: State) -> Question | None:
        feature = effect(self.effect)
        answers = tuple(feature.choices(s, self))
        if not answers:
            return None
        if len(self.made) >= feature.at_least:
            answers += (DONE if self.made else DECLINE,)
        if s.turn.number and s.playing:
            return Question(CHOOSING(term=self.effect, who=s.who(self.seat)), self.seat, answers)
        return Question(CHOOSING_TOGETHER(term=self.effect), None, answers)

    def resolve(self, s: State, answer: Answer) -> None:
        if answer in (DONE, DECLINE):
            return
        ask_consent(s, effect(self.effect), self.seat, answer)
        s.then(Chosen(self, answer))


def pause_if_no_choice(s: State) -> None:
    """A game that was stored at a choice must go on, even if today's rules leave none."""
    use = s.agenda[-1] if s.agenda else None
    if not (isinstance(use, Use) and use.seat in s.all_seats and s.world.population):
        return
    if isinstance(FEATURES.get(use.effect), Effect) and use.ask(s) is None:
        s.agenda.append(Pause(NO_CHOICE(term=use.effect)))


class Chosen(Refusable, frozen=True, tag="chosen"):
    use: Use
    answer: Answer

    def run(self, s: State) -> None:
        feature = effect(self.use.effect)
        feature.resolve(s, self.use, self.answer)
        made = (*self.use.made, self.answer)
        if len(made) < feature.times:
            s.then(structs.replace(self.use, made=made))

    def refused(self, s: State) -> None:
        s.then(self.use)


class Event(Effect):
    """A card that is played from the hand at any time, for no action."""

    kind = "event"
    is_event = True
    icon = "zap"
    can_wait = False  # it has no bearing on the infections

    def urgent(self, s: State) -> bool:
        return not self.can_wait

    def anytime(self, s: State, seat: int) -> Iterable[Answer]:
        if self.possible(s, seat):
            for card in holding(s, seat, self.id):
                yield Answer(self.id, by=seat, card=card)

    def warning(self, s: State, answer: Answer) -> Fact | None:
        if answer.by is not None and CARDS[answer.card].kind == "unrationed":
            return WILL_DESTROY(card=answer.card)
        return None

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        discard(s, seat, answer.card, quietly=True)
        s.tell(PLAYED(who=s.who(seat), term=self.id))
        if CARDS[answer.card].kind == "unrationed":
            destroy(s, answer.card)
        self.happen(s, seat)
