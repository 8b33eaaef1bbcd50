"""The year's honours and records. Each is given only where the facts single one out."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from campaign.wording import listing, translate
from rules.season2 import World
from rules.season2.unknown import Unknown

from ...wording import game_title
from .course import LAST_INCIDENT, Course


@dataclass(frozen=True)
class Honour:
    title: str
    holder: str
    reason: str


@dataclass(frozen=True)
class Deed:
    title: str
    codes: tuple[str, ...]
    worded: Callable[[int], str]
    amount: str = ""  # the parameter to add up, where one fact is not one deed
    sealed: bool = False  # it may be news to another group


DEEDS = (
    Deed(
        gettext_noop("Provider of the year"),
        ("delivered",),
        lambda n: (
            ngettext("%(n)d supply cube delivered", "%(n)d supply cubes delivered", n) % {"n": n}
        ),
        "cubes",
    ),
    Deed(
        gettext_noop("Pathfinder"),
        ("reconned",),
        lambda n: ngettext("%(n)d recon", "%(n)d recons", n) % {"n": n},
        sealed=True,
    ),
    Deed(
        gettext_noop("Always under way"),
        ("travelled", "moved"),
        lambda n: ngettext("%(n)d journey", "%(n)d journeys", n) % {"n": n},
    ),
    Deed(
        gettext_noop("Most generous"),
        ("gave-card",),
        lambda n: ngettext("%(n)d card handed over", "%(n)d cards handed over", n) % {"n": n},
    ),
    Deed(
        gettext_noop("In harm’s way"),
        ("exposed",),
        lambda n: ngettext("%(n)d exposure", "%(n)d exposures", n) % {"n": n},
        sealed=True,
    ),
)
_MOST_SHARING = 2
_FEWEST_GAMES = 3  # for a share of wins to mean anything


def totals(courses: Sequence[Course], deed: Deed) -> Counter[str]:
    done: Counter[str] = Counter()
    for course in courses:
        for fact in () if deed.sealed and course.spoiler_filter else course.history.of(*deed.codes):
            if who := fact.params.get("who"):
                done[str(who)] += int(str(fact.params[deed.amount])) if deed.amount else 1
    return done


def _leaders(counts: Counter[str]) -> list[str]:
    most = max(counts.values(), default=0)
    return [key for key, n in counts.items() if n == most]


def sole_leader(counts: Counter[str]) -> str:
    leaders = _leaders(counts)
    return leaders[0] if len(leaders) == 1 else ""


def _games(n: int) -> str:
    return ngettext("%(n)d game", "%(n)d games", n) % {"n": n}


def _title(course: Course) -> str:
    return game_title(course.game.month, course.game.attempt)


def honours(courses: Sequence[Course]) -> list[Honour]:
    """`courses` are the finished games that count."""
    return [each for each in _honours(courses) if each.holder] if len(courses) > 1 else []


def _honours(courses: Sequence[Course]) -> Iterator[Honour]:
    def best(title: str, counts: Counter[str], worded: Callable[[int], str]) -> Iterator[Honour]:
        leaders = _leaders(counts)
        if 0 < len(leaders) <= _MOST_SHARING and counts[leaders[0]] > 1:
            yield Honour(title, courses[0].people(leaders), worded(counts[leaders[0]]))

    games = Counter(key for each in courses for _seat, key in each.game.cast)
    wins = Counter(key for each in courses if each.won for _seat, key in each.game.cast)
    yield from best(_("Old hand"), games, _games)
    shares = Counter({k: 1000 * wins[k] // n for k, n in games.items() if n >= _FEWEST_GAMES})
    if (lucky := sole_leader(shares)) and len(shares) > 1:
        reason = _("%(wins)d won of %(n)d") % {"wins": wins[lucky], "n": games[lucky]}
        yield Honour(_("Lucky charm"), courses[0].who(lucky), reason)
    for deed in DEEDS:
        yield from best(translate(deed.title), totals(courses, deed), deed.worded)
    present = Counter(name for each in courses for name in dict.fromkeys(each.game.players) if name)
    if faithful := [name for name, n in present.items() if n == len(courses)]:
        yield Honour(_("Never missed a game"), listing(faithful), _games(len(courses)))
    elif keenest := sole_leader(present):
        yield Honour(_("Most often at the table"), keenest, _games(present[keenest]))


def records(courses: Sequence[Course], world: World) -> list[Honour]:
    if len(courses) < 2:
        return []
    found = (*_of_the_calendar(courses), *_of_play(courses), *_of_places(courses, world))
    return [each for each in found if each.holder]


def _of_the_calendar(courses: Sequence[Course]) -> Iterator[Honour]:
    runs = [list(run) for _won, run in groupby(courses, lambda each: each.won)]
    for won, title in ((True, _("Longest winning run")), (False, _("Longest dry spell"))):
        if len(run := max((r for r in runs if r[0].won is won), key=len, default=[])) > 1:
            months = dict.fromkeys((run[0].month, run[-1].month))
            yield Honour(title, " – ".join(months), _games(len(run)))
    victories = [each for each in courses if each.won]
    if saved := [each.month for each in victories if each.game.attempt == 2]:
        yield Honour(_("Saved at the second attempt"), listing(saved), _games(len(saved)))
    if len({each.game.rationing for each in victories}) > 1:
        leanest = min(victories, key=lambda each: each.game.rationing)
        level = _("Rationing %(n)s") % {"n": leanest.game.rationing}
        yield Honour(_("Leanest victory"), _title(leanest), level)
    longest = max(courses, key=lambda each: each.days_since or 0)
    if len({each.days_since for each in courses} - {None}) > 1 and (days := longest.days_since):
        reason = ngettext("after %(n)d day", "after %(n)d days", days) % {"n": days}
        yield Honour(_("Longest wait for a game"), _title(longest), reason)
    leaps = [
        (after.grid_cities - before.grid_cities, after)
        for before, after in pairwise(courses)
        if before.grid_cities and after.grid_cities
    ]
    by, course = max(leaps, key=lambda each: each[0], default=(0, courses[0]))
    if by > 1:
        reason = _("%(n)d more cities") % {"n": by}
        yield Honour(_("The grid’s greatest leap"), _title(course), reason)


def _of_play(courses: Sequence[Course]) -> Iterator[Honour]:
    def turns(course: Course) -> int:
        return course.length or 0

    def worded(course: Course) -> str:
        return _("%(n)d turns on screen") % {"n": turns(course)}

    timed = [each for each in courses if each.length]
    victories = [each for each in timed if each.won]
    if len(victories) > 1:
        quickest = min(victories, key=turns)
        yield Honour(_("Quickest win"), _title(quickest), worded(quickest))
        if (
            closest := max(victories, key=lambda each: each.incidents)
        ).incidents > LAST_INCIDENT / 2:
            reason = _("%(n)d incidents of 8") % {"n": closest.incidents}
            yield Honour(_("Closest win"), _title(closest), reason)
    if len(timed) > 1:
        longest = max(timed, key=turns)
        yield Honour(_("Longest game"), _title(longest), worded(longest))
    lows = [(swing.before, each) for each in victories for swing in each.history.swings]
    low, course = min(lows, key=lambda each: each[0], default=(100, courses[0]))
    if low < 50:
        reason = _("from a chance of %(n)d%%") % {"n": low}
        yield Honour(_("Greatest comeback"), _title(course), reason)


def _of_places(courses: Sequence[Course], world: World) -> Iterator[Honour]:
    hit = Counter(str(f.params["place"]) for each in courses for f in each.history.of("incident"))
    if (worst := sole_leader(hit)) and hit[worst] > 1:
        reason = _("%(n)d incidents on record") % {"n": hit[worst]}
        yield Honour(_("Hardest hit"), courses[0].places([worst]), reason)
    sizes = Counter(world.population)
    if not any(map(Unknown(world).population, sizes)) and (largest := sole_leader(sizes)):
        reason = _("Population %(n)s") % {"n": sizes[largest]}
        yield Honour(_("Most populous"), courses[0].places([largest]), reason)
