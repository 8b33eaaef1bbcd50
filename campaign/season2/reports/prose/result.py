"""The sentence that says how a game ended."""

from collections.abc import Iterator
from functools import partial

from django.utils.translation import gettext as _

from rules.season2.terms import OUT_OF_CARDS, TOO_MANY_INCIDENTS

from .. import inventory
from .course import LAST_INCIDENT, Course
from .phrasing import Picker, ordinal, spelled


def _sayer(course: Course, picker: Picker) -> partial[str]:
    """The prologue is no month."""
    return partial(picker.say, month=course.month if course.counts else "", turn=course.length)


def result(course: Course, picker: Picker) -> Iterator[str]:
    if course.won is None:
        return
    say = _sayer(course, picker)
    if not course.won:
        yield _defeat(course, picker)
        return
    last, wins = course.objectives(course.length or 0), course.tally(won=True) * course.counts
    yield (
        say(
            _("In turn %(turn)d we completed %(terms)s, and the game was won."),
            _("We sealed the win in turn %(turn)d, with %(terms)s."),
            _("With %(terms)s, the game was ours after %(turn)d turns."),
            _("All that was missing was %(terms)s, and turn %(turn)d brought the win."),
            _("%(terms)s came last, in turn %(turn)d, and with it the victory."),
            _("It took %(turn)d turns to win, and we finished with %(terms)s."),
            _("The work was done in turn %(turn)d, and we had won."),
            terms=last,
        )
        or say(_("We won in turn %(turn)d."))
        or say(
            _("We won, and %(month)s was done."),
            _("The game went our way, for our %(nth)s win of the year."),
            _("When it was over, %(month)s was ours."),
            _("We brought it home: %(n)s victories so far."),
            _("%(month)s went into the calendar as a win."),
            _("The objectives were met, and %(month)s was behind us."),
            _("The plague had to let us have %(month)s."),
            nth=ordinal(wins),
            n=spelled(wins),
        )
        or (_("We won.") if course.counts else _("We won, with nothing at stake."))
    )
    if course.close_call:
        yield say(
            _("One more incident would have lost it."),
            _("The incident marker had come within one space of the end."),
            _("Seven of the eight incidents had happened by then."),
        )
    elif course.on_screen and not course.incidents:
        yield say(_("No city had seen plague."), _("The incident marker had never moved."))


def _defeat(course: Course, picker: Picker) -> str:
    say = _sayer(course, picker)
    found, ending = "", course.game.ending
    if ending == TOO_MANY_INCIDENTS:
        final = [f for f in course.history.of("incident") if f.params["number"] == LAST_INCIDENT]
        found = say(
            _("The eighth incident, in %(place)s, ended the game in turn %(turn)d."),
            _("In turn %(turn)d the incident track ran out in %(place)s, and we had lost."),
            _("We held out until turn %(turn)d, when one incident too many came in %(place)s."),
            place=course.places(fact.params["place"] for fact in final[-1:]),
        ) or say(
            _("The plague was faster than we were, and the eighth incident ended the game."),
            _("We lost when the incident track ran out."),
            _("One incident too many cost us this game of %(month)s."),
            most=2,
        )
    elif ending == OUT_OF_CARDS:
        found = say(
            _("In turn %(turn)d the player deck ran out, with the work unfinished."),
            _("It was time that beat us: the player deck ran out."),
            _("The cards ran out before we were done with %(month)s."),
        )
    else:
        found = say(
            _("%(ending)s, and we had lost."),
            ending=inventory.ending(course.history, course.spoiler_filter),
        )
    losses = course.tally(won=False) if course.counts else 0
    found = found or say(
        _("We lost, for the %(nth)s time that year."),
        _("%(month)s got the better of us."),
        _("It was not enough, and the calendar gained its %(nth)s defeat."),
        _("This game of %(month)s went against us."),
        _("We had to admit defeat to %(month)s."),
        _("We could not finish what %(month)s asked of us."),
        _("The plague had the last word in that game of %(month)s."),
        nth=ordinal(losses),
    )
    return found or (_("We lost.") if course.counts else _("We lost, with nothing at stake."))
