"""What is known of one game, and of its place in the year, for the sentences to draw on."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from campaign.models import Game
from campaign.timeline.reader import TURN_BEGAN
from campaign.wording import listing, quoted
from rules.kernel.facts import Fact
from rules.season2 import PROLOGUE, Character, is_worker, unknown
from rules.season2.box import added
from rules.season2.terms import FEATURES

from ...wording import Words, term_name
from .. import changes
from ..game_history import GameHistory
from ..spoiler_filter import SpoilerFilter

LAST_INCIDENT = 8


def gained(before: Character | None, after: Character, *, scars: bool) -> list[str]:
    """The card's new scars, or its other new stickers."""
    new = dict.fromkeys(added(before.stickers if before else (after.job,), after.stickers))
    return [id for id in new if (FEATURES[id].kind == "scar") == scars]


@dataclass(frozen=True, eq=False)
class Course:
    """With a filter, the worlds in `history` must be filtered already. Its facts are not."""

    history: GameHistory
    earlier: Sequence["Course"]  # the games that count: no prologue
    words: Words
    spoiler_filter: SpoilerFilter | None = None
    nameable: frozenset[str] = frozenset()  # the characters that a filter lets through

    @property
    def game(self) -> Game:
        return self.history.game

    @property
    def won(self) -> bool | None:
        return self.game.won

    @property
    def counts(self) -> bool:
        return self.game.month != PROLOGUE

    @property
    def month(self) -> str:
        return term_name(self.game.month)

    @property
    def on_screen(self) -> bool:
        """Only then does a fact's absence say that it did not happen."""
        return self.game.played == Game.Played.SCREEN and bool(self.turns)

    @cached_property
    def changes(self) -> changes.Changes:
        return changes.made_by(self.history)

    @cached_property
    def turns(self) -> dict[int, list[Fact]]:
        """None for a game whose turns were not followed."""
        turns, number = defaultdict(list), 0
        for fact in self.history.facts if self.history.in_detail else ():
            if fact.code == TURN_BEGAN:
                number = int(str(fact.params["number"]))
            elif fact.code in ("game-won", "game-lost"):
                break
            if number:
                turns[number].append(fact)
        return dict(turns)

    @property
    def length(self) -> int | None:
        return max(self.turns) if self.on_screen and self.won is not None else None

    def during(self, turn: int, code: str) -> list[Fact]:
        return [fact for fact in self.turns.get(turn, ()) if fact.code == code]

    def turns_with(self, code: str) -> list[int]:
        return [turn for turn in self.turns if self.during(turn, code)]

    @cached_property
    def incidents(self) -> int:
        """How far the marker is known to have come."""
        return max((int(str(f.params["number"])) for f in self.history.of("incident")), default=0)

    @property
    def close_call(self) -> bool:
        return bool(self.won) and self.incidents == LAST_INCIDENT - 1

    @property
    def worst_turn(self) -> int:
        """The one with most incidents, if any had two."""
        turn = max(self.turns, key=lambda turn: len(self.during(turn, "incident")), default=0)
        return turn if len(self.during(turn, "incident")) > 1 else 0

    def run_before(self, *, won: bool) -> int:
        """How many games in a row had that result, just before this one."""
        return len(list(takewhile(lambda each: each.won is won, reversed(self.earlier))))

    def tally(self, *, won: bool) -> int:
        """With this game. 0 if a result is unknown."""
        results = [each.won for each in (*self.earlier, self)]
        return 0 if None in results else results.count(won)

    @property
    def ends_the_year(self) -> bool:
        return self.game.month == "december" and (bool(self.won) or self.game.attempt == 2)

    @property
    def days_since(self) -> int | None:
        last = self.earlier[-1].game.date if self.earlier else None
        return (self.game.date - last).days if last and self.game.date else None

    @cached_property
    def grid_cities(self) -> int | None:
        if not self.spoiler_filter:
            return self.game.grid_cities
        after = self.history.after  # a larger number would tell of more cities
        return unknown.grid_cities(after) if after and self.history.before else None

    @cached_property
    def crew(self) -> list[str]:
        """Empty unless all of them can be named."""
        keys = [key for _seat, key in self.game.cast]
        return keys if all(map(self.who, keys)) else []

    def cards(self) -> Iterator[tuple[Character | None, Character]]:
        """Each character's card, before and after."""
        before, after = self.history.before, self.history.ended
        if before and after:
            yield from ((before.character(each.id), each) for each in after.characters)

    @cached_property
    def fallen(self) -> list[Character]:
        return [
            after for before, after in self.cards() if after.fate and not (before and before.fate)
        ]

    # Each of these is empty if the filter hides any part, and that rules out the wording.

    def who(self, key: object) -> str:
        safe = not self.spoiler_filter or key in self.nameable or is_worker(str(key))
        return self.words.character(str(key)) if key and safe else ""

    def people(self, keys: Iterable[str]) -> str:
        names = [self.who(key) for key in keys]
        return listing(names) if all(names) else ""

    def places(self, ids: Iterable[object]) -> str:
        unique = list(dict.fromkeys(map(str, ids)))
        safe = not self.spoiler_filter or self.spoiler_filter.places.issuperset(unique)
        return listing(map(self.words.place, unique)) if safe else ""

    def terms(self, ids: Iterable[object]) -> str:
        unique = list(dict.fromkeys(map(str, ids)))
        safe = not self.spoiler_filter or self.spoiler_filter.terms.issuperset(unique)
        return listing(quoted(term_name(id)) for id in unique) if safe else ""

    def objectives(self, turn: int) -> str:
        return self.terms(fact.params["term"] for fact in self.during(turn, "achieved"))


def courses(
    histories: Iterable[GameHistory],
    words: Words,
    spoiler_filter: SpoilerFilter | None = None,
    nameable: frozenset[str] = frozenset(),
) -> list[Course]:
    found: list[Course] = []
    for history in histories:
        earlier = [each for each in found if each.counts]
        found.append(Course(history, earlier, words, spoiler_filter, nameable))
    return found
