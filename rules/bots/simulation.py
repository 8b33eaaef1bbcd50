"""Bots play prologues and campaigns, and count what happened."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import cycle
from typing import Literal

from .. import classic, season2
from ..kernel.prompts import Answer, Question, Selection, Spread
from ..season2 import GameResult, State, View
from . import bot_for
from .advice import Bot, Level
from .random_bot import RandomBot
from .tables import MemoryTable, Move, Table

__all__ = ["MemoryTable", "Move", "SimulationError", "Totals", "simulate"]

MOST_MOVES = 20_000  # in one game; a random one takes a few hundred at most


class SimulationError(Exception):
    """The rules broke an invariant, or led to a dead end."""


@dataclass
class Totals:
    games: int = 0
    wins: int = 0
    moves: int = 0  # answers by players: neither commands nor chance
    endings: Counter[str] = field(default_factory=Counter)

    def count(self, result: GameResult | classic.GameResult) -> None:
        self.games += 1
        self.wins += result.won
        self.endings[result.ending] += 1


@dataclass
class Sitting:
    """One bot in every seat of one table. It picks up whatever is under way there."""

    table: Table
    bot: Bot[View]
    players: int = 4
    check: bool = False
    totals: Totals = field(default_factory=Totals)

    def play_prologue(self) -> None:
        self._get_ready()
        self._play_game(prologue=True)

    def play_campaign(self, until: str = season2.YEAR[-1]) -> None:
        """Play on until that month is over."""
        if until not in season2.YEAR:
            raise ValueError(f"{until!r} is not a month. Use one of: {', '.join(season2.YEAR)}.")
        months = season2.YEAR[: season2.YEAR.index(until) + 1]
        self._get_ready()
        while self.table.state.world.month in months:
            self._play_game(prologue=False)

    def _get_ready(self) -> None:
        if season2.ask(self.table.state):
            self._play_out()
        jobs = season2.open_jobs(self.table.state.world)
        for job, home in zip(jobs, cycle(season2.STARTING_HAVENS)):
            self._play(season2.CreateCharacter(job, home))

    def _play_game(self, *, prologue: bool) -> None:
        self._play(season2.StartGame(self.players, prologue))
        self._play_out()

    def _play_out(self) -> None:
        for _move in range(MOST_MOVES):
            prompt = season2.ask(self.table.state)
            if prompt is None:
                if result := self.table.state.result:
                    self.totals.count(result)
                return
            if not isinstance(prompt, Question):
                raise SimulationError("The table left a card undrawn or a box unscratched.")
            if is_dead_end(prompt):
                raise SimulationError(f"The question {prompt.text.code!r} cannot be answered.")
            for step in self._steps(prompt):
                self._play(step)
                self.totals.moves += 1
        raise SimulationError(f"A game was not over after {MOST_MOVES} moves.")

    def _steps(self, question: Question) -> tuple[Answer, ...]:
        if isinstance(self.bot, RandomBot):  # a view would cost more than its move does
            return (self.bot.answer(question),)
        state = self.table.state
        plan = self.bot.plan(season2.view(state), tuple(state.all_seats))
        if plan is None:
            raise SimulationError(f"The bot had no answer to {question.text.code!r}.")
        return plan.steps

    def _play(self, move: Move) -> None:
        self.table.play(move)
        if self.check and (faults := _faults(self.table.state)):
            raise SimulationError(f"After {move!r}, this does not hold: {'; '.join(faults)}.")


def simulate(
    what: Literal["prologue", "campaign"],
    *,
    games: int = 1,
    seed: str = "0",
    players: int = 4,
    bot: Level = "random",
    until: str = season2.YEAR[-1],
    check: bool = False,
    new_table: Callable[[str], Table] = MemoryTable,
    progress: Callable[[int, Totals], None] | None = None,
) -> Totals:
    """Play `games` prologues or campaigns, each at a table made from its own dealer's secret.

    `progress` is told how many are done, after each.
    """
    totals = Totals()
    for number in range(1, games + 1):
        secret = f"{seed}/{number}"
        player = bot_for("season2", bot, secret)
        sitting = Sitting(new_table(secret), player, players, check, totals)
        if what == "prologue":
            sitting.play_prologue()
        else:
            sitting.play_campaign(until)
        if progress:
            progress(number, totals)
    return totals


def is_dead_end(question: Question) -> bool:
    form = question.form
    return (
        not question.answers
        or (isinstance(form, Spread) and sum(form.limits.values()) < form.total)
        or (isinstance(form, Selection) and len(form.cards) < form.least)
    )


def _faults(state: State) -> list[str]:
    faults = season2.broken_invariants(state)
    if season2.load(season2.dump(state)) != state:
        faults.append("a saved game loads as it was")
    season2.view(state)  # every position must be one that a page can show
    return faults
