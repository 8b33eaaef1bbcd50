"""The middle of a game's account: its turns in order, built round the one that mattered most."""

from collections.abc import Iterator
from functools import partial

from django.utils.translation import gettext as _

from .course import Course
from .phrasing import Picker, fill, paragraph, spelled
from .result import result

_QUIET_START = 5  # turns


def turning_point(course: Course) -> int:
    """By the curve if it has one. Else the worst turn, or for a win, its last objective."""
    if course.won is None:
        return 0
    if swing := course.history.turning_point:
        return swing.turn
    return course.worst_turn or max(course.turns_with("achieved") if course.won else (), default=0)


def before_the_turn(course: Course, picker: Picker) -> Iterator[str]:
    pivot = turning_point(course) or len(course.turns) + 1
    first = min(course.turns_with("incident"), default=0)
    for turn in range(1, pivot):
        yield from _milestones(course, picker, turn)
        if turn == first < _QUIET_START:
            yield picker.say(
                _("Plague was in %(places)s as early as turn %(turn)d."),
                _("Trouble came early, with plague in %(places)s in turn %(turn)d."),
                _("We had hardly set out when plague reached %(places)s."),
                places=_where(course, first, "incident"),
                turn=first,
                most=3,
            )
        elif turn + 1 == first > _QUIET_START and course.on_screen and _none_before(course, first):
            yield picker.say(
                _("For %(n)s turns we kept the plague out of every city."),
                _("The first %(n)s turns passed without an incident."),
                _("There was no plague anywhere until turn %(turn)d."),
                n=spelled(turn),
                turn=first,
                most=2,
            )


def _none_before(course: Course, turn: int) -> bool:
    """Set-up can bring an incident too."""
    return course.during(turn, "incident")[0].params["number"] == 1


def from_the_turn(course: Course, picker: Picker) -> Iterator[str]:
    if pivot := turning_point(course):
        yield from _the_turn(course, picker, pivot)
        for turn in range(pivot + 1, len(course.turns) + 1):
            yield from _milestones(course, picker, turn)
    if not course.turns:
        yield from _without_turns(course, picker)
    yield from result(course, picker)


def _where(course: Course, turn: int, code: str) -> str:
    return course.places(fact.params["place"] for fact in course.during(turn, code))


def _wins_in(course: Course, turn: int) -> bool:
    return bool(course.won) and turn == course.length


def _milestones(course: Course, picker: Picker, turn: int, *, named: bool = False) -> Iterator[str]:
    """`named` if the sentence before has given the turn's number."""
    if not (course.during(turn, "reconned") or course.during(turn, "achieved")):
        return
    # Where a recon can be made may itself be news to another group.
    firsts = {f.params["place"]: f for f in reversed(course.history.of("reconned"))}.values()
    for fact in () if course.spoiler_filter else course.during(turn, "reconned"):
        if any(fact is first for first in firsts):
            wordings = (
                _("In turn %(turn)d, %(who)s made a recon from %(place)s."),
                _("%(who)s pushed out beyond %(place)s on a recon in turn %(turn)d."),
                _("Turn %(turn)d saw a recon from %(place)s."),
            )
            same_turn = _("In that turn %(who)s made a recon from %(place)s.")
            yield picker.say(
                *((same_turn,) if named else wordings),
                turn=turn,
                who=course.who(fact.params.get("who")),
                place=course.places([fact.params["place"]]),
            )
            named = True
    terms = "" if _wins_in(course, turn) else course.objectives(turn)  # or told with the result
    if named:
        yield picker.say(
            _("That turn brought us %(terms)s."),
            _("That was when we completed %(terms)s."),
            _("We finished %(terms)s in that turn."),
            terms=terms,
        )
    elif _is_a_first(course, turn):
        yield picker.say(
            _("We had %(terms)s done in turn %(turn)d."),
            _("In turn %(turn)d we could tick off %(terms)s."),
            _("By turn %(turn)d we had %(terms)s behind us."),
            _("Turn %(turn)d took care of %(terms)s."),
            terms=terms,
            turn=turn,
        )


def _is_a_first(course: Course, turn: int) -> bool:
    """An objective that is met month after month is no news."""
    met = {f.params["term"] for each in course.earlier for f in each.history.of("achieved")}
    return any(fact.params["term"] not in met for fact in course.during(turn, "achieved"))


def _the_turn(course: Course, picker: Picker, turn: int) -> Iterator[str]:
    swing = course.history.turning_point
    good = swing.change > 0 if swing else turn != course.worst_turn
    who = course.who(course.turns[turn][0].params.get("who")) if turn in course.turns else ""
    if good and _wins_in(course, turn):  # the result says the rest
        yield from _milestones(course, picker, turn)
        if swing:
            yield picker.say(
                _("Shortly before the end, our chance of winning stood at %(before)d%%."),
                _("Near the end, the odds of a win were %(before)d%%."),
                before=swing.before if swing.after == 100 else None,
            )
        return
    leads: tuple[str, ...]
    if good and not course.won:
        leads = (
            _("Hope flared up in turn %(turn)d."),
            _("For a moment, in turn %(turn)d, things looked up."),
            _("We rallied in turn %(turn)d."),
        )
    elif good:
        leads = (
            _("The game swung our way in turn %(turn)d."),
            _("Turn %(turn)d, with %(who)s at the helm, was the one that counted."),
            _("The breakthrough came in turn %(turn)d."),
            _("Turn %(turn)d did us a world of good."),
            _("If one turn won it, it was turn %(turn)d."),
        )
    elif course.won:
        leads = (
            _("The fright came in turn %(turn)d."),
            _("Our worst moment was turn %(turn)d."),
            _("Turn %(turn)d put the game in danger."),
            _("We had to weather turn %(turn)d first."),
            _("It nearly slipped away in turn %(turn)d."),
        )
    else:
        leads = (
            _("It came apart in turn %(turn)d."),
            _("The heaviest blow fell in turn %(turn)d."),
            _("Turn %(turn)d did the damage."),
            _("The game turned against us in turn %(turn)d."),
            _("We never recovered from turn %(turn)d."),
        )
    yield picker.say(*leads, turn=turn, who=who) or fill(
        _("Then came turn %(turn)d of %(month)s."), turn=turn, month=course.month
    )
    # A swing is put down only to the half of the turn in which it came.
    if good and swing and swing.kind == "cards":
        yield picker.say(
            _("The cards were kinder than we had any right to expect."),
            _("%(who)s had a lucky hand with the cards."),
            _("The draw went our way."),
            who=who,
        )
    elif good:
        yield from _gains(course, picker, turn)
    elif not swing or swing.kind == "cards":
        yield from _blows(course, picker, turn)
    if swing and 0 < swing.after < 100:
        yield picker.say(
            _("Our chance of winning went from %(before)d%% to %(after)d%%."),
            _("The odds of a win, %(before)d%% before, now stood at %(after)d%%."),
            _("That left us with a chance of %(after)d%%, where we had had %(before)d%%."),
            _("One turn had moved our prospects by %(points)d points, to %(after)d%%."),
            _("An onlooker would have given us %(before)d%% before it, and %(after)d%% after."),
            _("From there, we would win %(after)d games in a hundred."),
            _("It shows in the curve, as a step from %(before)d%% to %(after)d%%."),
            before=swing.before,
            after=swing.after if swing.after > 1 else None,
            points=abs(swing.change),
            most=2,
        )
    elif swing:
        yield picker.say(
            _("A moment earlier, our chance of winning had stood at %(before)d%%."),
            _("Until then the odds of a win had been %(before)d%%."),
            before=swing.before,
        )
    if not good and not _wins_in(course, turn):
        yield picker.say(
            _("Even so, that turn gave us %(terms)s."),
            _("The one comfort was that we had completed %(terms)s."),
            terms=course.objectives(turn),
        )
    elif good and swing and swing.kind == "cards":
        yield from _milestones(course, picker, turn, named=True)


def _gains(course: Course, picker: Picker, turn: int) -> Iterator[str]:
    say = picker.say
    if told := paragraph(_milestones(course, picker, turn, named=True)):
        yield told
    elif course.during(turn, "built"):
        yield say(_("We built in %(places)s."), places=_where(course, turn, "built"))
    elif course.during(turn, "delivered"):
        yield say(_("Supplies reached %(places)s."), places=_where(course, turn, "delivered"))
    elif course.during(turn, "travelled"):
        yield say(_("It brought us to where we were needed."), most=1)


def _blows(course: Course, picker: Picker, turn: int) -> Iterator[str]:
    incidents = course.during(turn, "incident")
    places = _where(course, turn, "incident")
    say = partial(picker.say, places=places, n=spelled(len(incidents)))
    if course.during(turn, "epidemic"):
        yield say(
            _("An epidemic struck, and plague reached %(places)s."),
            _("The turn brought an epidemic, and plague in %(places)s."),
            _("We drew an epidemic and counted %(n)s incidents, in %(places)s."),
        ) or say(
            _("An epidemic put the infection discards back on top of the deck."),
            _("Up came an epidemic."),
            _("%(who)s drew an epidemic."),
            who=course.who(course.turns[turn][0].params.get("who")),
        )
    elif incidents:
        yield say(
            _("Plague took hold in %(places)s."),
            _("There were %(n)s incidents, in %(places)s."),
            _("We could not keep the plague out of %(places)s."),
        )
    else:
        yield say(
            _("Supplies were lost in %(places)s."), places=_where(course, turn, "supplies-lost")
        )


def _without_turns(course: Course, picker: Picker) -> Iterator[str]:
    history = course.history
    if not course.spoiler_filter:
        yield picker.say(
            _("We made a recon from %(places)s."),
            _("From %(places)s we pushed out into the unknown."),
            places=course.places(fact.params["place"] for fact in history.of("reconned")),
        )
    yield picker.say(
        _("We completed %(terms)s."),
        _("We could tick off %(terms)s."),
        _("We saw %(terms)s through."),
        terms=course.terms(fact.params["term"] for fact in history.of("achieved")),
    )
