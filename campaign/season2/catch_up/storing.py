"""A campaign that starts from a paper calendar or a play log."""

from collections.abc import Iterator
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from campaign.imports import PlayLog, Row
from campaign.imports.log import Players
from campaign.models import Campaign, Game, Note
from campaign.models.people import NOTE_LENGTH
from campaign.timeline import writer
from campaign.ui.portraits import PRESETS
from rules.season2 import PROLOGUE
from rules.season2.catching_up import BeginCatchUp, WriteCalendar
from rules.season2.records import Result

from ..wording import WRITTEN, Words, game_title, term_name

LONGEST_NAME = 200


@transaction.atomic
def begin(name: str, **fields: Any) -> Campaign:
    campaign = writer.create(name, has_box=True, **fields)
    writer.play(campaign, BeginCatchUp())
    for character, preset in zip(campaign.characters.all(), PRESETS, strict=False):
        campaign.characters.filter(pk=character.pk).update(preset=preset)
    return campaign


def _still_to_play(log: PlayLog, row: Row) -> bool:
    return row.won is None and (row.month, row.attempt) == log.next[:2]


def warnings(log: PlayLog) -> list[str]:
    """The reader's, and what becomes of anything that a campaign cannot hold as it stands."""
    found = list(log.warnings)
    for row in log.rows:
        game = {"game": game_title(row.month, row.attempt), "most": LONGEST_NAME}
        if row.won is None and row.month != PROLOGUE and not _still_to_play(log, row):
            found.append(_("%(game)s has no result, and counts as lost until you amend it.") % game)
        if any(len(name) > LONGEST_NAME for pair in row.players for name in pair):
            found.append(_("%(game)s: a name was cut to %(most)d letters.") % game)
    return found


def take_log(campaign: Campaign, log: PlayLog, actor: str = "") -> None:
    """In place of the calendar so far. A last game with no result gets a row, and waits for one."""
    results = tuple(
        Result(bool(row.won), row.month == PROLOGUE, row.rationing, row.grid_cities)
        for row in log.rows
        if not _still_to_play(log, row)
    )
    with writer.locked(campaign):
        writer.play(campaign, WriteCalendar(results, log.next.rationing), actor=actor)
        campaign.games.all().delete()
        campaign.notes.filter(about=Note.About.GAME).delete()
        for number, row in enumerate(log.rows, 1):
            names = ("month", "attempt", "rationing", "date", "won", "grid_cities")
            fields = {name: getattr(row, name) for name in names} | seating(row.players)
            campaign.games.create(number=number, played=Game.Played.ENTERED, **fields)
            for at in range(0, len(row.notes), NOTE_LENGTH):
                text = row.notes[at : at + NOTE_LENGTH]
                campaign.notes.create(about=Note.About.GAME, subject=str(number), text=text)


def drop_rows_after(campaign: Campaign, number: int) -> None:
    """Their notes stay, on the campaign, so that the next game to get the number has none."""
    later = campaign.games.filter(number__gt=number)
    subjects = [str(game.number) for game in later]
    notes = campaign.notes.filter(about=Note.About.GAME, subject__in=subjects)
    notes.update(about=Note.About.CAMPAIGN, subject="")
    later.delete()


def seating(players: Players) -> dict[str, Any]:
    """A game's `players` and `cast`. Characters go by name until the crew has been entered."""
    return {
        "players": [player[:LONGEST_NAME] for player, _character in players],
        "cast": [[seat, WRITTEN + pair[1][:LONGEST_NAME]] for seat, pair in enumerate(players)],
    }


def players_of(game: Game, words: Words) -> Players:
    pairs = [(seat, words.character(key)) for seat, key in game.cast]
    cast_seats = {seat for seat, _name in pairs}
    pairs += [
        (seat, "") for seat, name in enumerate(game.players) if name and seat not in cast_seats
    ]
    return tuple((game.player(seat), name) for seat, name in sorted(pairs, key=lambda p: p[0]))


def written_names(campaign: Campaign) -> Iterator[str]:
    for game in campaign.games.all():
        yield from (
            key.removeprefix(WRITTEN) for _seat, key in game.cast if key.startswith(WRITTEN)
        )


def recognise_the_cast(campaign: Campaign) -> None:
    """Tie the calendar's names to the characters who bear them. Some logs give the job instead."""
    crew = list(campaign.characters.all())
    keys = {(WRITTEN + term_name(each.job)).casefold(): each.key for each in crew}
    keys |= {(WRITTEN + each.name).casefold(): each.key for each in crew if each.name}
    for game in campaign.games.filter(played=Game.Played.ENTERED):
        game.cast = [[seat, keys.get(key.casefold(), key)] for seat, key in game.cast]
        game.save(update_fields=("cast",))
