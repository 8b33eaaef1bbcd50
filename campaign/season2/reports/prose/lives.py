"""A character's life story, and for one who is gone, an obituary. No pronoun is ever guessed."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from django.utils.translation import gettext as _

from campaign.wording import listing

from ...browsing.crew import Member
from .course import Course, gained
from .honours import DEEDS, sole_leader, totals
from .phrasing import Picker, fill, paragraph, spelled


def _played(key: str, courses: Sequence[Course]) -> list[Course]:
    return [each for each in courses if key in (cast for _seat, cast in each.game.cast)]


def from_the_calendar(key: str, courses: Sequence[Course], picker: Picker) -> str:
    """Of one who has no card, as only a play log names them."""
    played, name = _played(key, courses), courses[0].who(key)
    known = all(each.game.cast for each in courses)
    return paragraph(
        (_games(name, played, picker, known=known), _company(key, name, played, picker))
    )


def life_story(member: Member, courses: Sequence[Course], picker: Picker) -> str:
    key = member.row.key
    played = _played(key, courses)
    say = partial(picker.say, who=member.name)
    return paragraph(
        (
            _origin(member, courses, picker),
            _games(member.name, played, picker, known=member.games_known)
            or _idle(member, picker, begun=len(courses) > 1 and not played),
            _company(key, member.name, played, picker),
            say(
                _("The log credits %(who)s with %(deeds)s."),
                _("To %(who)s we owe %(deeds)s."),
                _("%(who)s’s share of the work came to %(deeds)s."),
                deeds=_deeds(key, courses),
            ),
            *_marks(member, courses, picker),
        )
    )


def obituary(member: Member, courses: Sequence[Course], picker: Picker) -> str:
    """Empty for the living."""
    if not member.fate:
        return ""
    key = member.row.key
    last = next((each for each in courses if key in (c.id for c in each.fallen)), None)
    if last is None:
        return fill(_("When we lost %(who)s was not recorded."), who=member.name)
    card = next(each for each in last.fallen if each.id == key)
    before = last.history.before.character(key) if last.history.before else None
    say = partial(
        picker.say,
        who=member.name,
        month=last.month,
        place=last.places(filter(None, [card.died_at])),
        terms=last.terms(gained(before, card, scars=True)),
        others=last.people(each for each in last.crew if each not in {c.id for c in last.fallen}),
    )
    if card.fate == "died":
        end = say(_("%(who)s died in %(place)s in %(month)s.")) or say(
            _("%(who)s died in %(month)s.")
        )
    else:
        end = say(_("%(who)s was lost to us in %(month)s, marked by %(terms)s.")) or say(
            _("%(who)s was lost to us in %(month)s.")
        )
    if key not in last.crew or last.won is None:
        return end
    if last.won:
        outcome = say(
            _("That last game was a victory."), _("%(who)s’s last game is one that we won.")
        )
    else:
        outcome = say(
            _("We could not even win that game."), _("We lost the game along with %(who)s.")
        )
    comrades = say(
        _("It fell to %(others)s to bring the news home."),
        _("%(who)s had set out on that last voyage with %(others)s."),
    )
    return paragraph((end, outcome, comrades))


def _origin(member: Member, courses: Sequence[Course], picker: Picker) -> str:
    key = member.row.key
    arrivals = (c for c in courses for old, new in c.cards() if new.id == key and old is None)
    month = next((each.month for each in arrivals), "")
    if not member.row.name:  # the job stands in for it
        return picker.say(_("%(who)s was at home in %(home)s."), who=member.name, home=member.home)
    say = partial(picker.say, who=member.name, job=member.job, home=member.home, month=month)
    return (
        say(_("%(who)s came to us from %(home)s in %(month)s, as %(job)s."))
        or say(
            _("%(who)s left %(home)s to serve as our %(job)s."),
            _("Our %(job)s, %(who)s, was at home in %(home)s."),
            _("%(who)s signed on in %(home)s, as %(job)s."),
        )
        or say(_("%(who)s signed on as %(job)s."))
    )


def _idle(member: Member, picker: Picker, *, begun: bool) -> str:
    return picker.say(
        _("We never called on %(who)s to sail."),
        _("%(who)s stayed ashore throughout."),
        _("A berth was kept for %(who)s, but never taken."),
        who=member.name if member.games_known and begun else "",
    )


def _games(name: str, played: list[Course], picker: Picker, *, known: bool) -> str:
    finished = [each for each in played if each.won is not None]
    if not finished:
        return ""
    first, last = finished[0].month, finished[-1].month
    say = partial(
        picker.say,
        who=name,
        first=first,
        n=len(finished) if len(finished) > 1 else None,
        wins=sum(bool(each.won) for each in finished),
    )
    if not known:
        return say(_("The calendar names %(who)s in %(n)s games, with %(wins)d won.")) or say(
            _("The calendar names %(who)s once, in %(first)s.")
        )
    if len(finished) == 1:
        return say(_("%(who)s went out just once, in %(first)s."))
    return say(
        _(
            "%(who)s sailed %(n)s times between %(first)s and %(last)s, and won %(wins)d of "
            "those games."
        ),
        _("From %(first)s to %(last)s, %(who)s played %(n)s games and won %(wins)d."),
        _("We won %(wins)d of the %(n)s games that %(who)s played, starting in %(first)s."),
        last=last if last != first else "",
    )


def _company(key: str, name: str, played: list[Course], picker: Picker) -> str:
    mates = Counter(other for each in played for other in each.crew if other != key)
    hands = Counter(
        person
        for each in played
        for seat, cast in each.game.cast
        if cast == key and (person := each.game.person(seat))
    )
    mate, player = sole_leader(mates), sole_leader(hands)
    say = partial(
        picker.say,
        player=player if hands[player] * 2 > len(played) > 1 else "",
        mate=played[0].who(mate) if mate else "",
        n=spelled(mates[mate]),
        who=name,
    )
    return say(
        _(
            "The card lay most often in front of %(player)s, and the steadiest companion was "
            "%(mate)s, for %(n)s games."
        ),
        most=1,
    ) or say(
        _("The card lay most often in front of %(player)s."),
        _("Nobody sailed with %(who)s more often than %(mate)s."),
        _("It was usually %(player)s who played %(who)s."),
    )


def _deeds(key: str, courses: Sequence[Course]) -> str:
    done = [deed.worded(n) for deed in DEEDS if (n := totals(courses, deed)[key])]
    return listing(done[:3]) if len(done) > 1 else ""


def _marks(member: Member, courses: Sequence[Course], picker: Picker) -> Iterator[str]:
    key = member.row.key
    say = partial(picker.say, who=member.name)
    cards = [(each, old, new) for each in courses for old, new in each.cards() if new.id == key]

    def dated(*, scars: bool) -> str:
        by_month: dict[str, list[str]] = defaultdict(list)
        for course, old, new in cards:
            if not (scars and new in course.fallen):  # those are for the obituary
                by_month[course.month] += gained(old, new, scars=scars)
        wording = _("%(terms)s in %(month)s")
        return listing(
            wording % {"terms": courses[0].terms(ids), "month": month}
            for month, ids in by_month.items()
            if ids
        )

    yield say(
        _("Experience brought %(terms)s."),
        _("Along the way %(who)s gained %(terms)s."),
        terms=dated(scars=False),
    )
    if courses and not courses[0].spoiler_filter:  # another box may have the same exposure tracks
        facts = (fact for each in courses for fact in each.history.of("exposed"))
        yield say(
            _("%(who)s was exposed in %(places)s."),
            places=courses[0].places(f.params["place"] for f in facts if f.params["who"] == key),
        )
    yield say(
        _("The year left its scars: %(terms)s."),
        _("Not all of it healed: %(terms)s."),
        terms=dated(scars=True),
    )
