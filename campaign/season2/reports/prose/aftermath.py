"""The end of a game's account: the little that mattered most of all that it left behind."""

from collections.abc import Iterator
from functools import partial

from django.utils.translation import gettext as _

from campaign.wording import listing
from rules.season2.box import added
from rules.season2.catalogue import CONTENTS
from rules.season2.terms import PHRASES

from ...wording import sealed_name, term_name
from .course import Course, gained
from .phrasing import Picker, fill, spelled

_MOST_NAMED = 4  # places in a sentence; the appendix has the rest


def aftermath(course: Course, picker: Picker) -> Iterator[str]:
    yield from _crew(course, picker)
    yield from _map(course, picker)
    yield from _people(course, picker)
    yield _standing(course, picker)


def _few(course: Course, places: list[str] | tuple[str, ...]) -> str:
    return course.places(places) if len(places) <= _MOST_NAMED else ""


def _crew(course: Course, picker: Picker) -> Iterator[str]:
    for before, after in course.cards():
        say = partial(picker.say, who=course.who(after.id))
        if after in course.fallen and after.fate == "died":
            yield say(
                _("%(who)s did not come home, and died in %(place)s."),
                _("The game cost %(who)s’s life, in %(place)s."),
                place=course.places(filter(None, [after.died_at])),
            ) or say(_("%(who)s did not survive it."))
        elif after in course.fallen:
            yield _cause(course, after.id) or say(_("%(who)s was lost to the crew."))
        elif before is None and course.who(after.id) == term_name(after.job):
            yield say(
                _("The crew gained a member: %(who)s."), _("There was a new face aboard: %(who)s.")
            )
        elif before is None:
            yield say(
                _("%(who)s joined the crew as %(job)s."),
                _("We welcomed %(who)s, who signed on as %(job)s."),
                job=term_name(after.job),
            )
        else:
            yield say(
                _("%(who)s came away scarred: %(terms)s."),
                _("From now on %(who)s had to live with %(terms)s."),
                _("It left its mark on %(who)s: %(terms)s."),
                terms=course.terms(gained(before, after, scars=True)),
            )


def _cause(course: Course, key: str) -> str:
    """The log's own last word on a character who is gone."""
    alarms = (f for f in course.history.facts if PHRASES[f.code].tone == "alarm")
    facts = [f for f in alarms if f.params.get("who") == key and f.code != "scarred"]
    return course.words.say(facts[-1]) if facts and not course.spoiler_filter else ""


def _map(course: Course, picker: Picker) -> Iterator[str]:
    changes, before, after = course.changes, course.history.before, course.history.ended
    found = changes.found
    yield picker.say(
        _("The fog lifted from %(places)s."),
        _("We could add %(places)s to the chart."),
        _("For the first time we had word of %(places)s."),
        places=_few(course, found),
    ) or picker.say(
        _("The fog gave up %(n)s places, among them %(places)s."),
        _("Our chart gained %(n)s new names, from %(first)s to %(last)s."),
        n=spelled(len(found)),
        places=course.places(found[:3]),
        first=course.places(found[:1]),
        last=course.places(found[-1:]),
    )
    if before and after:
        opened = [id for id in added(before.opened, after.opened) if CONTENTS[id].kind == "package"]
        yield picker.say(
            _("We opened %(packages)s."),
            _("We broke the seal on %(packages)s."),
            _("The time had come to look inside %(packages)s."),
            _("The box gave up %(packages)s."),
            _("And we learnt at last what lay in %(packages)s."),
            packages=listing(map(sealed_name, opened)),
        )
    cities = course.grid_cities
    was = course.earlier[-1].grid_cities if course.earlier else None
    if changes.joined:
        yield picker.say(
            _("We brought %(places)s onto the grid."),
            _("The grid now reached %(places)s."),
            _("From now on we had %(places)s to supply as well."),
            _("With %(places)s, the grid came to %(n)d cities."),
            _("New links led to %(places)s."),
            _("People in %(places)s could count on us from then on."),
            _("There was room on our rounds for %(places)s."),
            places=course.places(changes.joined),
            n=cities if cities != was else None,
        )
    elif cities and was and cities > was:
        yield picker.say(
            _("The grid grew from %(was)d cities to %(n)d."),
            _("By the end, %(n)d cities were on the grid."),
            _("We now had %(n)d cities to supply, where there had been %(was)d."),
            was=was,
            n=cities,
        )


def _people(course: Course, picker: Picker) -> Iterator[str]:
    changes = course.changes
    shrank = [id for id in changes.shrank if id not in changes.emptied]
    values = {"up": _few(course, changes.grew), "down": _few(course, shrank)}
    say = partial(picker.say, most=2, **values)  # the map and the appendix tell it every time
    if changes.grew and shrank:
        yield say(
            _("The population rose in %(up)s, and fell in %(down)s."),
            _("There were more people in %(up)s afterwards, but fewer in %(down)s."),
            _("What we gained in %(up)s had to be set against losses in %(down)s."),
            _("Times were good in %(up)s, and hard in %(down)s."),
        ) or say(
            _("%(n)s places lost people, though there was growth in %(up)s."),
            _("%(n)s places grew, though we lost people in %(down)s."),
            n=spelled(len(changes.shrank if values["up"] else changes.grew)),
        )
    elif changes.grew:
        yield say(
            _("The population grew in %(up)s."),
            _("There were new mouths to feed in %(up)s."),
        ) or say(_("%(n)s places grew."), n=spelled(len(changes.grew)))
    elif shrank:
        yield say(
            _("We lost people in %(down)s."),
            _("The price was paid in %(down)s."),
        ) or say(_("%(n)s places lost people."), n=spelled(len(changes.shrank)))
    yield say(
        _("Nobody was left in %(places)s."),
        _("In %(places)s the population fell to nothing."),
        _("The last people were gone from %(places)s."),
        _("No answer came from %(places)s any more."),
        _("We could not save %(places)s."),
        places=course.places(changes.emptied),
        most=99,
    )


def _standing(course: Course, picker: Picker) -> str:
    if not course.counts or course.won is None:
        return ""
    wins, losses = course.tally(won=True), course.tally(won=False)
    score = {"wins": wins, "losses": losses} if wins + losses > 2 else {}
    if course.ends_the_year:
        return fill(_("So the year closed, with %(wins)d won and %(losses)d lost."), **score)
    say = partial(picker.say, month=course.month, most=2, **score)
    if course.game.attempt == 2 and not course.won:
        return say(
            _("The calendar does not wait, and %(month)s was gone for good."),
            _("We had to move on without a win in %(month)s."),
        )
    if course.changes:  # there is enough to tell without the score
        return ""
    if not course.won:
        return say(
            _("That meant a second attempt."),
            _("At least the month could be played again."),
            _("We would be back for %(month)s."),
        )
    if course.game.month == "june" and score:
        return say(_("Half the year was gone, with %(wins)d won and %(losses)d lost."))
    if score and wins == losses:
        return say(_("That drew us level, at %(wins)d games each."))
    return say(
        _("The year now stood at %(wins)d won and %(losses)d lost."),
        _("That made it %(wins)d games to us and %(losses)d to the plague."),
    )
