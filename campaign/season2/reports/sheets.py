"""What each one-page sheet shows."""

from textwrap import wrap

from campaign.maps.raster import plates
from campaign.models import Campaign, Note
from campaign.reports.options import Options
from rules.season2 import HAND_SIZES, PROLOGUE, World
from rules.season2.box import cards_are_due, next_set_up
from rules.season2.catalogue import CONTENTS, MONTHS
from rules.season2.terms import FEATURES

from .. import board
from ..box import box_sync
from ..browsing import contents, crew
from ..browsing import standing as recap
from ..components import objective_face, sticker_face
from ..notes.subjects import Subjects
from ..storage import snapshots
from ..wording import Words, game_title, term_name
from . import calendar, places, standing, summaries
from .changes import Changes, marked
from .year import read_year

# A class, the letters to its line, and its lines to a Letter page. Smaller would not be legible.
_CHANGES_LAYOUTS = (("", 55, 76), ("close", 46, 165), ("closest", 42, 312))


def box_sheet(campaign: Campaign, options: Options) -> dict[str, object]:
    world, words = snapshots.world_of(campaign), Words(campaign)
    games = list(campaign.games.all())
    latest = games[-2:] if campaign.under_way else games[-1:]
    topical = {
        (Note.About.CAMPAIGN, ""),
        (Note.About.MONTH, campaign.month),
        *((Note.About.GAME, str(each.number)) for each in latest),
    }
    notes, subjects = list(campaign.notes.all()), Subjects(campaign)
    reminders = [note for note in notes if subjects.of(note) in topical]
    read = [CONTENTS[id].label for id in world.opened if CONTENTS[id].kind == "card"]
    return {
        "standing": standing.standing(campaign, world, words, games),
        "year": calendar.year(campaign, games),
        "last": games[-1] if games else None,
        **_plate(world, words),
        "crew": [each for each in crew.members(world, words) if not each.fate],
        "rules": recap.newest_rules(world),
        "packages": contents.opened(world, "package"),
        "last_card": max(read, default=""),
        "notes": reminders,
        "other_notes": len(notes) - len(reminders),
        "chores": box_sync.count(campaign),
    }


def _plate(world: World, words: Words, *changes: Changes) -> dict[str, object]:
    scene = marked(board.scene(world, words), changes)
    return {"map": plates([scene])[0], "caveats": board.caveats(world)}


def set_up(campaign: Campaign, options: Options) -> dict[str, object]:
    world, words = snapshots.world_of(campaign), Words(campaign)
    if world.month is None:
        return {}
    month = world.month if world.begun or world.calendar else PROLOGUE
    tables = {players: next_set_up(world, month, players) for players in HAND_SIZES}
    prepared, numbers = next(iter(tables.values()))
    return {
        "title": game_title(month, world.attempt),
        "chores": box_sync.count(campaign),
        "prologue": month == PROLOGUE,
        "cards_due": month != PROLOGUE and cards_are_due(world),
        "rationing": world.rationing_in(month),
        "needed": MONTHS[month].objectives,
        "objectives": [
            (objective_face(world, id), getattr(FEATURES[id], "mandatory", False))
            for id in world.objectives_in(month)
        ],
        "numbers": numbers,
        "by_players": [(players, each) for players, (_state, each) in tables.items()],
        "pieces": [
            (term_name(kind), [words.place(place) for place in held])
            for kind, held in prepared.pieces.items()
        ],
        "turning_points": [
            term_name(id) for id in world.rules if FEATURES[id].kind == "turning-point"
        ],
        "set_aside": words.tally(sorted((*prepared.infection_discard, *prepared.player_discard))),
        "events": words.tally(sorted(numbers.events)),
        "always_in": words.tally(sorted(numbers.always_in)),
        "stickers": {
            f"step{step}": [sticker_face(id) for id in ids]
            for step, ids in numbers.stickers.items()
        },
        "homes": _homes(world, words),
    }


def _homes(world: World, words: Words) -> list[tuple[str, list[str]]]:
    homes: dict[str, list[str]] = {}
    for each in world.living:
        homes.setdefault(crew.home(world, words, each), []).append(words.character(each.id))
    return list(homes.items())


def changes(campaign: Campaign, options: Options) -> dict[str, object]:
    sections = box_sync.to_do(campaign, Words(campaign))
    texts = [f"{task.text} {task.which}" for _title, tasks in sections for task in tasks]
    fitting = (
        name
        for name, letters, lines in _CHANGES_LAYOUTS
        if sum(len(wrap(text, letters)) for text in texts) + 2 * len(sections) <= lines
    )
    return {"sections": sections, "layout": next(fitting, _CHANGES_LAYOUTS[-1][0])}


def game(campaign: Campaign, options: Options) -> dict[str, object]:
    finished = campaign.games.exclude(won=None).last() or campaign.games.last()
    if finished is None:
        return {}
    year = read_year(campaign, until=options.game or finished.number)
    summary = summaries.of_year(year, list(campaign.notes.all()))[-1]
    after = summary.course.history.after
    plate = _plate(after, year.words, summary.course.changes) if after else {}
    return {"summary": summary, **plate}


def characters(campaign: Campaign, options: Options) -> dict[str, object]:
    words = Words(campaign)
    members = crew.members(snapshots.world_of(campaign), words)
    living = [each for each in members if not each.fate]
    cards = [(each, summaries.portrait_url(words, each.row.key)) for each in living]
    return {"rows": [cards[i : i + 3] for i in range(0, len(cards), 3)]}


def poster(campaign: Campaign, options: Options) -> dict[str, object]:
    return {"chart": places.chart(snapshots.world_of(campaign), Words(campaign), poster=True)}
