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
from .opening import LONG_BREAK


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


def _holders(figures: dict[str, int], record: int) -> str:
    """Empty if too many share it."""
    holders = [name for name, figure in figures.items() if figure == record]
    return " · ".join(holders) if len(holders) <= _MOST_SHARING else ""


def _span(run: Sequence[Course]) -> str:
    return " – ".join(dict.fromkeys((run[0].month, run[-1].month)))


def _of_the_calendar(courses: Sequence[Course]) -> Iterator[Honour]:
    runs = [list(run) for _won, run in groupby(courses, lambda each: each.won)]
    for won, title in ((True, _("Longest winning run")), (False, _("Longest dry spell"))):
        lengths = {_span(run): len(run) for run in runs if run[0].won is won}
        if (most := max(lengths.values(), default=0)) > 1:
            yield Honour(title, _holders(lengths, most), _games(most))
    victories = [each for each in courses if each.won]
    if saved := [each.month for each in victories if each.game.attempt == 2]:
        yield Honour(_("Saved at the second attempt"), listing(saved), _games(len(saved)))
    if len({each.game.rationing for each in victories}) > 1:
        levels = {_title(each): each.game.rationing for each in victories}
        reason = _("Rationing %(n)s") % {"n": (least := min(levels.values()))}
        yield Honour(_("Leanest victory"), _holders(levels, least), reason)
    waits = {_title(each): each.days_since or 0 for each in courses}
    if (days := max(waits.values())) >= LONG_BREAK:
        reason = ngettext("after %(n)d day", "after %(n)d days", days) % {"n": days}
        yield Honour(_("Longest wait for a game"), _holders(waits, days), reason)
    leaps = {
        _title(after): after.grid_cities - before.grid_cities
        for before, after in pairwise(courses)
        if before.grid_cities and after.grid_cities
    }
    if (by := max(leaps.values(), default=0)) > 1:
        reason = _("%(n)d more cities") % {"n": by}
        yield Honour(_("The grid’s greatest leap"), _holders(leaps, by), reason)


def _of_play(courses: Sequence[Course]) -> Iterator[Honour]:
    lengths = {_title(each): each.length for each in courses if each.length}
    victories = {_title(each): each for each in courses if each.length and each.won}
    in_turns = _("%(n)d turns on screen")
    if len(victories) > 1:
        won_in = {title: lengths[title] for title in victories}
        fewest = min(won_in.values())
        yield Honour(_("Quickest win"), _holders(won_in, fewest), in_turns % {"n": fewest})
        incidents = {title: each.incidents for title, each in victories.items()}
        if (most := max(incidents.values())) > LAST_INCIDENT / 2:
            reason = _("%(n)d incidents of 8") % {"n": most}
            yield Honour(_("Closest win"), _holders(incidents, most), reason)
    if len(lengths) > 1:
        most = max(lengths.values())
        yield Honour(_("Longest game"), _holders(lengths, most), in_turns % {"n": most})
    lows = {
        title: min((swing.before for swing in each.history.swings), default=100)
        for title, each in victories.items()
    }
    if (low := min(lows.values(), default=100)) < 50:
        reason = _("from a chance of %(n)d%%") % {"n": low}
        yield Honour(_("Greatest comeback"), _holders(lows, low), reason)


def _of_places(courses: Sequence[Course], world: World) -> Iterator[Honour]:
    hit = Counter(str(f.params["place"]) for each in courses for f in each.history.of("incident"))
    if (worst := sole_leader(hit)) and hit[worst] > 1:
        reason = _("%(n)d incidents on record") % {"n": hit[worst]}
        yield Honour(_("Hardest hit"), courses[0].places([worst]), reason)
    sizes = Counter(world.population)
    if not any(map(Unknown(world).population, sizes)) and (largest := sole_leader(sizes)):
        reason = _("Population %(n)s") % {"n": sizes[largest]}
        yield Honour(_("Most populous"), courses[0].places([largest]), reason)
