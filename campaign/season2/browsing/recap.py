"""“Previously”: what a group needs to be told when it comes back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaign.models import Campaign, Entry, Game, Note
from campaign.timeline import reader
from campaign.ui.faces import StickerFace
from campaign.wording import listing, translate
from rules.season2 import PROLOGUE, View, World
from rules.season2.box import added
from rules.season2.catalogue import CONTENTS
from rules.season2.records import ledgers
from rules.season2.terms import FEATURES
from rules.season2.unknown import Unknown

from ..components import sticker_face
from ..record import entered
from ..reports import inventory
from ..storage import snapshots
from ..wording import Words, sealed_name
from . import crew, logbook, standing

MOST_PLACES = 6  # in one line; the rest are counted


@dataclass(frozen=True)
class Recap:
    last: logbook.GameRow | None
    day: date | None
    ago: str
    void: Entry | None
    voided: str
    hurt: list[str]
    new: list[str]
    rules: list[StickerFace]
    rules_are_new: bool  # or else they are only the newest that there are
    still_open: list[tuple[str, str]]  # a kind, and where
    status: list[str]
    notes: list[Note]


def recap(campaign: Campaign, view: View, words: Words) -> Recap:
    world, game = view.world, _last_game(campaign, view)
    start = entered.start_of(campaign, game.number) if game else None
    void = entered.latest_void(campaign)
    day = _last_day(campaign, game, start) if game else None
    if void:
        day = timezone.localdate(void.at)
    hurt: list[str] = []
    new: list[str] = []
    rules: list[StickerFace] = []
    if game and start:
        before, after = snapshots.world_at(entered.before(campaign, start)), world
        if Unknown(before).topics:  # then what was entered since may be from any earlier game
            after = snapshots.world_at(entered.end_of(campaign, game.number))
        if game.month != PROLOGUE:
            hurt = [*_harms(before, after, words)] or [_("Nobody.")]
        new, rules = [*map(words.inflect, _news(before, after, words))], _new_rules(before, after)
    elif world.begun:
        hurt = _state_of_the_crew(world, words)
    return Recap(
        last=logbook.game_row(game, words) if game else None,
        day=day,
        ago=ago(day, timezone.localdate()) if day else "",
        void=void,
        voided=words.say(reader.facts_of(void)[0]) if void else "",
        hurt=hurt,
        new=new,
        rules=rules or ([] if Unknown(world).openings else standing.newest_rules(world)),
        rules_are_new=bool(rules),
        still_open=[*_still_open(world, words)] if world.begun else [],
        status=standing.status_lines(world, words),
        notes=_notes(campaign, game),
    )


def _last_game(campaign: Campaign, view: View) -> Game | None:
    """One that is being set up has nothing to tell yet."""
    if campaign.under_way and view.turn:
        return reader.running_game(campaign)
    calendar = view.world.calendar
    return campaign.games.filter(number=calendar[-1].game).first() if calendar else None


def _last_day(campaign: Campaign, game: Game, start: Entry | None) -> date | None:
    """A game can take several evenings. A date that the group has corrected stands."""
    if start is None or (game.won is not None and game.date != timezone.localdate(start.at)):
        return game.date
    return timezone.localdate(entered.end_of(campaign, game.number).at)


def ago(day: date, today: date) -> str:
    days = (today - day).days
    if days < 0:
        return ""
    if days <= 1:
        return _("yesterday") if days else _("today")
    weeks, months, years = days // 7, round(days / 30.44), round(days / 365.25)
    if weeks <= 1:
        return ngettext("%(n)d day ago", "%(n)d days ago", days) % {"n": days}
    if months <= 1:
        return ngettext("%(n)d week ago", "%(n)d weeks ago", weeks) % {"n": weeks}
    if years <= 1:
        return ngettext("%(n)d month ago", "%(n)d months ago", months) % {"n": months}
    return ngettext("%(n)d year ago", "%(n)d years ago", years) % {"n": years}


def _harms(before: World, after: World, words: Words) -> Iterator[str]:
    for each in after.characters:
        was = before.character(each.id)
        times = len(each.scratched) - (len(was.scratched) if was else 0)
        if lasting := [*inventory.harms_to(was, each, words)]:
            yield from lasting
        elif times > 0:
            text = ngettext("%(who)s was exposed.", "%(who)s was exposed %(n)d times.", times)
            yield text % {"who": words.character(each.id), "n": times}


def _state_of_the_crew(world: World, words: Words) -> list[str]:
    """For a game that was only entered, there is no telling what happened in it."""
    members = crew.members(world, words)
    lines = [
        f"{each.name}: {each.fate or listing([each.health, *(s.title for s in each.scars)])}."
        for each in members
        if each.fate or each.scars or each.exposed
    ]
    if not members or not all(each.complete or each.fate for each in members):
        return [*lines, _("Not every character card is entered yet.")]
    return lines or [_("Nobody.")]


def _news(before: World, after: World, words: Words) -> Iterator[str]:
    opened = added(before.opened, after.opened)
    if packages := [sealed_name(id) for id in opened if CONTENTS[id].kind == "package"]:
        yield _("We opened %(packages)s.") % {"packages": listing(packages)}
    if found := added(tuple(before.population), tuple(after.population)):
        yield _("The fog lifted from %(places)s.") % {"places": _places(found, words)}
    if joined := added(before.grid, after.grid):
        text = ngettext("%(places)s joined the grid.", "%(places)s joined the grid.", len(joined))
        yield text % {"places": _places(joined, words)}
    for each in after.characters:
        yield from inventory.gains_of(before.character(each.id), each, words)


def _new_rules(before: World, after: World) -> list[StickerFace]:
    terms = (FEATURES[id] for id in added(before.rules, after.rules))
    return [sticker_face(term.id) for term in terms if term.text]


def _still_open(world: World, words: Words) -> Iterator[tuple[str, str]]:
    unknown = Unknown(world)
    for ledger in ledgers(world):
        if not ledger.to_do or unknown.any_of(ledger.id):
            continue
        if places := [item.place for item in ledger.remaining(world)]:
            yield translate(ledger.name), _places(places, words)
    off_grid = [place for place in world.population if place not in world.grid]
    if off_grid and not unknown.grid:
        yield _("Not on the grid"), _places(off_grid, words)


def _places(ids: Sequence[str], words: Words) -> str:
    names = [words.place(id) for id in dict.fromkeys(ids)]
    if len(names) > MOST_PLACES:
        shown = MOST_PLACES - 1
        names[shown:] = [_("%(n)d more") % {"n": len(names) - shown}]
    return listing(names)


def _notes(campaign: Campaign, last: Game | None) -> list[Note]:
    """For the coming month, then on the last game."""
    about = Q(about=Note.About.MONTH, subject=campaign.month)
    if last:
        about |= Q(about=Note.About.GAME, subject=str(last.number))
    return sorted(campaign.notes.filter(about), key=lambda note: note.about != Note.About.MONTH)
