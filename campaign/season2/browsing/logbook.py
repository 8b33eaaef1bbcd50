"""The calendar, and the history behind it."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime

from django.db.models import Min, Q
from django.utils.translation import gettext as _

from campaign.models import Campaign, Game
from campaign.timeline import reader
from rules.kernel.facts import Fact
from rules.season2 import PROLOGUE, YEAR, World
from rules.season2.catalogue import CONTENTS
from rules.season2.terms import BEGAN as TURN_BEGAN
from rules.season2.terms import LOST, PHRASES, WON

from ..record.entered import RESTORE, VOID, voided_game
from ..story import narration, reading
from ..wording import Words, game_title, sealed_name, term_name


@dataclass(frozen=True)
class Part:
    """A character in a game, and who played them."""

    seat: int
    player: str
    character: str
    portrait_url: str
    key: str  # the character's

    @property
    def label(self) -> str:
        both = self.character and self.player
        return f"{self.character} ({self.player})" if both else self.character or self.player


@dataclass(frozen=True)
class GameRow:
    game: Game
    title: str
    ending: str
    cast: list[Part]


@dataclass(frozen=True)
class MonthRow:
    id: str
    name: str
    games: list[GameRow]  # early, then late
    current: bool


@dataclass(frozen=True)
class Line:
    text: str
    tone: str
    actor: str


@dataclass(frozen=True)
class Passage:
    title: str
    lines: list[Line]
    turn: int = 0
    story: list[narration.Passage] = field(default_factory=list)


@dataclass(frozen=True)
class Episode:
    """A game with the packages that it opened, or what happened between two games."""

    at: datetime
    row: GameRow | None
    packages: list[str]
    lines: list[Line]
    voided: str = ""  # the month of a game that no longer counts


def cast(game: Game, words: Words) -> list[Part]:
    """Everyone at the table, whether the calendar has their name, their character or both."""
    parts = [
        Part(seat, game.player(seat), words.character(key), words.portrait(key), key)
        for seat, key in game.cast
    ]
    uncast = set(range(len(game.players))) - {part.seat for part in parts}
    parts += [Part(seat, game.player(seat), "", "", "") for seat in uncast]
    return sorted((part for part in parts if part.label), key=lambda part: part.seat)


def game_row(game: Game, words: Words) -> GameRow:
    ending = term_name(game.ending) if game.ending else ""
    return GameRow(game, game_title(game.month, game.attempt), ending, cast(game, words))


def calendar(
    campaign: Campaign, world: World, words: Words
) -> tuple[list[GameRow], list[MonthRow]]:
    """The prologues, and the twelve months."""
    rows = [game_row(game, words) for game in campaign.games.all()]
    months = [
        MonthRow(
            id, term_name(id), [row for row in rows if row.game.month == id], id == world.month
        )
        for id in YEAR
    ]
    return [row for row in rows if row.game.month == PROLOGUE], months


def history(campaign: Campaign, words: Words) -> list[Episode]:
    """Newest first."""
    games = {game.number: game for game in campaign.games.all()}
    packages = defaultdict(list)
    for key, number in campaign.openings.values_list("key", "game"):
        if CONTENTS[key].kind == "package":
            packages[number].append(sealed_name(key))
    standing = campaign.entries.filter(undone=False)
    lines = standing.filter(Q(game=0) | Q(command__in=(VOID, RESTORE))).defer("position", "inputs")
    dated, voided = [], {}
    for entry in lines:
        if facts := reader.facts_of(entry):
            told = [_line(fact, words, entry.actor) for fact in facts]
            dated.append((entry.revision, Episode(entry.at, None, [], told)))
        if entry.command == VOID:
            voided[voided_game(entry)] = term_name(str(facts[0].params["month"]))
    played = standing.filter(game__in=[*games, *voided]).order_by().values_list("game")
    for number, revision, at in played.annotate(Min("revision"), Min("at")):
        if number in games:
            episode = Episode(at, game_row(games[number], words), packages[number], [])
        else:
            episode = Episode(at, None, [], [], voided[number])
        dated.append((revision, episode))
    episodes: list[Episode] = []
    for _revision, episode in sorted(dated, key=lambda each: each[0]):
        if episodes and episode.lines and episodes[-1].lines:
            episodes[-1].lines.extend(episode.lines)
        else:
            episodes.append(episode)
    return episodes[::-1]


def game_log(campaign: Campaign, number: int, words: Words) -> list[Passage]:
    """Set-up, each turn, and the game's end."""
    passages, turn = [Passage(_("Set-up"), [])], 0
    story = reading.passages(campaign, words)
    for entry in reader.game_log(campaign, number):
        for fact in reader.facts_of(entry):
            if fact.code == TURN_BEGAN.code:
                turn += 1
                passages.append(Passage(words.say(fact), [], turn))
                continue
            if fact.code in (WON.code, LOST.code):
                passages.append(Passage(_("Game end"), []))
            passages[-1].lines.append(_line(fact, words, entry.actor))
        passages[-1].story.extend(each for each in story if each.revision == entry.revision)
    return passages


def _line(fact: Fact, words: Words, actor: str) -> Line:
    return Line(words.say(fact), PHRASES[fact.code].tone, actor)
