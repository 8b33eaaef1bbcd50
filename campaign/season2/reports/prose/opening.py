"""How a game's account begins: where the year stood, and who sat down to play."""

from collections.abc import Iterator
from functools import partial
from itertools import takewhile

from django.utils.translation import gettext as _

from campaign.wording import listing

from .course import Course
from .phrasing import Picker, spelled

_SHORT_BREAK, LONG_BREAK = 12, 28  # days
_LONG_ABSENCE = 4  # games


def opening(course: Course, picker: Picker) -> Iterator[str]:
    yield _standing(course, picker)
    if course.counts and (days := course.days_since or 0) >= LONG_BREAK:
        yield picker.say(
            _("We came back to it after a break of %(n)s weeks."),
            _("%(n)s weeks had passed since our last game."),
            n=spelled(days // 7),
            most=2,
        )
    yield from _crew(course, picker)


def _standing(course: Course, picker: Picker) -> str:
    game = course.game
    say = partial(picker.say, month=course.month, level=game.rationing)
    if not course.counts:
        return say(
            _("Before the year began we played the prologue, in which nothing is for good."),
            _("We went back to the prologue for more practice."),
        )
    if not course.earlier and (game.month, game.attempt) == ("january", 1):
        return say(
            _(
                "In January the year began in earnest, and from now on everything would leave "
                "its mark."
            )
        )
    if game.month == "december":
        if game.attempt == 2:
            return say(_("One game was left, whichever way it went."))
        return say(_("Eleven months lay behind us, and only December was left."))
    if game.attempt == 2:
        return _second_attempt(course, picker)
    wins, losses = course.run_before(won=True), course.run_before(won=False)
    last = course.earlier[-1].month if course.earlier else ""
    found = ""
    if wins > 1:
        found = say(
            _(
                "We came to %(month)s with %(n)s wins in a row behind us, and rationing at "
                "%(level)d."
            ),
            _("By %(month)s we had not lost for %(n)s games."),
            _(
                "%(n)s straight wins had left the rationing level at %(level)d when %(month)s "
                "opened."
            ),
            _("%(month)s had a run of %(n)s victories to live up to."),
            _("Could %(month)s add to our %(n)s wins running?"),
            _("Winning had become a habit by %(month)s."),
            n=spelled(wins),
        )
    elif losses > 1:
        found = say(
            _("After %(n)s defeats in a row, we badly needed %(month)s to go well."),
            _("%(month)s found us %(n)s games without a win, with rationing at %(level)d."),
            _("We put a lost %(last)s behind us and turned to %(month)s."),
            n=spelled(losses),
            last=last,
        )
    elif wins:
        found = say(
            _("With %(last)s won, we set out into %(month)s at rationing level %(level)d."),
            _("We carried the win of %(last)s into %(month)s."),
            _("%(last)s had ended well; now for %(month)s."),
            _("%(month)s began in the wake of a victory, with rationing at %(level)d."),
            last=last,
        )
    return found or say(_("%(month)s began at rationing level %(level)d."))


def _second_attempt(course: Course, picker: Picker) -> str:
    say = partial(picker.say, month=course.month, level=course.game.rationing)
    days, was = course.days_since, course.earlier[-1].game.rationing if course.earlier else None
    same_day = days == 0 and say(
        _("We set %(month)s up again the very same day."),
        _("The box stayed open, and %(month)s got its second game that day."),
        most=2,
    )
    return same_day or say(
        _(
            "For our second try at %(month)s, the rationing level went up from %(was)d to "
            "%(level)d."
        ),
        _("%(n)s days later we faced %(month)s again."),
        _("We had one more chance at %(month)s, and there would be no third."),
        _("So it was %(month)s once more, now with rationing at %(level)d."),
        _("We went back into %(month)s knowing what it held."),
        was=was if was is not None and was < course.game.rationing else None,
        n=spelled(days) if days and days <= _SHORT_BREAK else "",
    )


def _crew(course: Course, picker: Picker) -> Iterator[str]:
    """Only what is news: the margin lists everyone."""
    crew, earlier = course.crew, course.earlier
    players = [name for name in dict.fromkeys(course.game.players) if name]
    if not course.counts:
        return
    if not earlier or not (earlier[-1].crew or any(earlier[-1].game.players)):
        names = course.people(crew) or listing(players)
        if len(crew or players) > 1:
            yield picker.say(_("%(who)s made up the crew."), who=names, most=2)
        return
    if all(any(each.game.players) for each in earlier):
        known = {name for each in earlier for name in each.game.players}
        yield picker.say(
            _("We made room at the table for %(who)s."),
            who=listing(name for name in players if name not in known),
        )
    if not (crew and earlier[-1].crew):
        return
    came = [key for key in crew if key not in earlier[-1].crew]
    left = [key for key in earlier[-1].crew if key not in crew]
    away = {
        key: len(list(takewhile(lambda e: e.crew and key not in e.crew, reversed(earlier))))  # noqa: B023
        for key in came
    }
    if new := [key for key in came if away[key] == len(earlier)]:
        yield picker.say(
            _("It was the first game of the year for %(who)s."),
            _("We took %(who)s aboard for the first time that year."),
            _("The crew list had a new entry: %(who)s."),
            who=course.people(new),
        )
    elif came and away[back := max(came, key=away.__getitem__)] >= _LONG_ABSENCE:
        yield picker.say(
            _("%(who)s was back after %(n)s games ashore."),
            _("After sitting out %(n)s games, %(who)s sailed with us again."),
            who=course.who(back),
            n=spelled(away[back]),
            most=2,
        )
    elif came and left:
        yield picker.say(
            _("We sent out %(who)s in place of %(other)s."),
            _("This time we left %(other)s ashore and took %(who)s."),
            who=course.people(came),
            other=course.people(left),
            most=2,
        )
    elif not (came or left):
        yield picker.say(
            _("We kept faith with the same crew."),
            _("The same faces came aboard: %(who)s."),
            who=course.people(crew),
            most=1,
        )
