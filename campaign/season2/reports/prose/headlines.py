"""A game's headline: the most remarkable thing about it that no earlier headline has used."""

from collections.abc import Iterator
from functools import partial

from django.utils.translation import gettext as _

from rules.season2.terms import OUT_OF_CARDS

from ...wording import game_title
from .course import Course
from .phrasing import Picker, fill, ordinal, spelled

_LONG_ODDS = 25  # percent


def headline(course: Course, picker: Picker) -> str:
    if course.won is None:
        return game_title(course.game.month, course.game.attempt)
    plain = _("%(month)s is won") if course.won else _("%(month)s is lost")
    if course.counts and not course.won and course.game.attempt == 1:
        plain = _("A false start to %(month)s")
    return next(filter(None, _candidates(course, picker)), fill(plain, month=course.month))


def _candidates(course: Course, picker: Picker) -> Iterator[str]:
    say = partial(picker.say, most=1, month=course.month)
    if not course.counts:
        if course.won:
            yield say(_("A good omen"), _("The dress rehearsal goes well"))
        else:
            yield say(_("A lesson, free of charge"), _("Still learning the ropes"))
        return
    if fallen := course.people(each.id for each in course.fallen):
        if course.won:
            yield say(_("A victory, and farewell to %(who)s"), who=fallen)
        yield say(
            _("Farewell to %(who)s"),
            _("The last voyage of %(who)s"),
            _("Home without %(who)s"),
            who=fallen,
        )
    if course.ends_the_year:
        yield say(_("The last word is ours") if course.won else _("The year ends in defeat"))
    yield from (_won if course.won else _lost)(course, picker)


def _won(course: Course, picker: Picker) -> Iterator[str]:
    say, changes = partial(picker.say, most=1, month=course.month), course.changes
    if course.close_call:
        yield say(_("One incident from ruin"), _("By the skin of our teeth"), _("Nothing to spare"))
    if min((each.after for each in course.history.swings), default=100) <= _LONG_ODDS:
        yield say(_("Against the odds"), _("Back from the brink"))
    if (losses := course.run_before(won=False)) > 1:
        yield say(_("The tide turns"), _("A win, after %(n)s defeats"), n=spelled(losses))
    if changes.found:
        yield say(
            _("%(place)s comes out of the fog"),
            _("The way to %(place)s"),
            _("First word from %(place)s"),
            _("The chart reaches %(place)s"),
            place=course.places(changes.found[:1]),
        )
    if course.tally(won=True) == 1:
        yield say(_("Our first victory") if course.earlier else _("A fair wind to start"))
    if course.on_screen and not course.incidents:
        yield say(_("Not a single incident"), _("A clean bill of health"))
    if course.game.attempt == 2:
        yield say(
            _("Second time lucky"),
            _("%(month)s, put right"),
            _("The score is settled"),
            _("%(month)s is saved"),
            _("The lesson was learnt"),
        )
    if (run := course.run_before(won=True) + 1) > 2:
        yield say(
            _("%(n)s in a row"), _("The run goes on"), _("And that makes %(n)s"), n=spelled(run)
        )
    if changes.joined:
        yield say(
            _("%(place)s joins the grid"),
            _("A lifeline to %(place)s"),
            place=course.places(changes.joined[:1]),
        )
    if course.game.rationing == 0:
        yield say(_("Won on empty rations"))
    if course.game.attempt == 1:
        yield say(_("%(month)s at the first attempt"), _("Once is enough"), _("%(month)s is ours"))
    yield say(_("Our %(nth)s victory"), nth=ordinal(course.tally(won=True)))


def _lost(course: Course, picker: Picker) -> Iterator[str]:
    say, changes = partial(picker.say, most=1, month=course.month), course.changes
    if (run := course.run_before(won=True)) > 2:
        yield say(_("The end of a run of %(n)s"), _("Our luck runs out"), n=spelled(run))
    if changes.emptied:
        yield say(
            _("%(place)s falls silent"),
            _("The lights go out in %(place)s"),
            place=course.places(changes.emptied[:1]),
        )
    if (worst := len(course.during(course.worst_turn, "incident"))) > 2:
        yield say(_("%(n)s incidents in one turn"), _("Everything at once"), n=spelled(worst))
    if course.game.ending == OUT_OF_CARDS:
        yield say(_("Out of time"), _("Down to the last card"))
    if changes.found:
        yield say(
            _("A defeat, but news from %(place)s"),
            _("The price of finding %(place)s"),
            place=course.places(changes.found[:1]),
        )
    if course.tally(won=False) == 1:
        yield say(_("Our first defeat") if course.earlier else _("A rough start"))
    if (run := course.run_before(won=False) + 1) > 2:
        yield say(_("%(n)s defeats running"), _("No end to the storm"), n=spelled(run))
    if course.game.attempt == 2:
        yield say(
            _("%(month)s slips away"),
            _("Beaten twice"),
            _("No third chance"),
            _("A month to forget"),
        )
    else:
        yield say(
            _("%(month)s fights back"),
            _("Not this time"),
            _("Driven back to port"),
            _("A setback in %(month)s"),
            _("Unfinished business"),
            _("%(month)s wins the first round"),
        )
    yield say(_("Our %(nth)s defeat"), nth=ordinal(course.tally(won=False)))
