"""Whether the present question is for bots or for people. Nothing here thinks."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from campaign.models import Campaign, Thought
from campaign.timeline import reader, secret_moves
from campaign.titles import AnyView, title_of, title_seen
from rules.kernel.prompts import Question
from rules.kernel.verbs import CARRY_ON


@dataclass(frozen=True, slots=True)
class Duty:
    """Devices share it, so it holds no secret: a hidden hand counts as holding an event."""

    first: tuple[int, ...] = ()  # bots that get a chance to play an event
    answering: int | None = None  # the bot that answers if none of them does
    window: bool = False  # people cannot carry on until the bots have had that chance
    resting: bool = False  # the bots wait until somebody tells them to go on
    delegated: int | None = None  # a bot's seat that people answer for, as the choice is for good

    @property
    def due(self) -> bool:
        return bool(self.first) or self.answering is not None

    @property
    def awaited(self) -> bool:
        """Whether the game cannot go on without the bots."""
        return self.window or self.answering is not None


def team_of(campaign: Campaign, view: AnyView) -> list[int]:
    hostile = title_of(campaign).hostile(view)
    return [seat for seat in range(len(view.seats)) if seat not in hostile]


def is_secretive(view: AnyView, seat: int) -> bool:
    return title_seen(view).has_secrets(view, seat)


def with_events(question: Question) -> set[int]:
    return {answer.by for answer in question.answers if answer.by is not None}


def might_play(question: Question, view: AnyView, seats: Collection[int]) -> tuple[int, ...]:
    able = with_events(question)
    return tuple(seat for seat in seats if seat in able or is_secretive(view, seat))


def _is_a_window(question: Question, view: AnyView, team: list[int]) -> bool:
    """A moment for events, which with hidden hands is offered whether or not anyone has one."""
    passing = question.seat is None and CARRY_ON in question.answers
    return bool(passing and view.turn and might_play(question, view, team))


def duty_of(campaign: Campaign, bots: Mapping[int, str], holding: Collection[int]) -> Duty:
    """`holding` are the seats of people who have pressed Hold."""
    if not (bots and campaign.under_way):
        return Duty()
    title, head = title_of(campaign), reader.head_of(campaign)
    state = title.load(head)
    question, view = title.engine.ask(state), title.view(state, ())
    if not (isinstance(question, Question) and title.on_screen(view)):
        return Duty()
    asked, team = question.seat, team_of(campaign, view)
    mates, people = [s for s in team if s in bots], [s for s in team if s not in bots]
    if people and title.is_permanent(view):
        return Duty(delegated=asked if asked in bots else None)

    passed = Thought.objects.filter(campaign=campaign, revision=campaign.revision, passed=True)
    undone = secret_moves.was_taken_back(campaign)
    held = asked in (None, *team) and bool(might_play(question, view, [*holding]))
    if _is_a_window(question, view, team):
        first = () if passed.exists() else might_play(question, view, mates)
        theirs = held or (not question.routine and bool(might_play(question, view, people)))
        answering = None if theirs else next(iter(mates), None)
        return Duty(first, answering, window=bool(first), resting=undone)

    # In another's turn, a bot keeps its events until every action has been spent.
    spent = asked == view.active and asked in team and view.at_rest and not view.actions_left
    others = [seat for seat in mates if seat != asked]
    first = might_play(question, view, others) if spent else ()
    if asked in bots:
        return Duty(first, asked, resting=undone or held)
    reading = question.answers == (CARRY_ON,)  # a result or an opening, for whoever watches
    if asked is None and not (people or reading):
        return Duty(answering=mates[0], resting=undone)
    return Duty(() if undone or (first and passed.exists()) else first)
