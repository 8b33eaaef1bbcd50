"""Bots play classic games, and count what happened."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any

from .. import classic
from ..classic import Settings, State
from ..kernel.agenda import Step
from ..kernel.facts import Fact
from ..kernel.prompts import Answer, Question
from . import bot_for
from .advice import Bot, Level
from .random_bot import RandomBot
from .simulation import MOST_MOVES, SimulationError, Totals, is_dead_end

__all__ = ["Match", "simulate_classic"]


class Match:
    """One bot in every seat of one game. `moves` holds all that was played, for saving."""

    def __init__(
        self, secret: str, bot: Bot[Any], *, check: bool = False, state: State | None = None
    ) -> None:
        self.secret, self.bot, self.check = secret, bot, check
        self.state = classic.new_table() if state is None else state
        self.moves: list[Answer | Step[State]] = []
        self._dealer = classic.Dealer(secret)
        self._random = Random(secret)

    def play(self, move: Answer | Step[State]) -> None:
        self.state, facts, _reveals = classic.apply(self.state, move, self._dealer)
        self.moves.append(move)
        if self.check and (faults := self._faults(facts)):
            raise SimulationError(f"After {move!r}: {'; '.join(faults)}.")

    def play_out(self, totals: Totals) -> None:
        for _move in range(MOST_MOVES):
            question = classic.ask(self.state)
            if question is None and self.state.result:
                totals.count(self.state.result)
                return
            if not isinstance(question, Question) or is_dead_end(question):
                raise SimulationError(f"There is no way on from {question!r}.")
            for step in self._steps(question):
                self.play(step)
                totals.moves += 1
        raise SimulationError(f"A game was not over after {MOST_MOVES} moves.")

    def _steps(self, question: Question) -> tuple[Answer, ...]:
        if isinstance(self.bot, RandomBot):  # a view would cost more than its move does
            return (self.bot.answer(question),)
        # One bot is the whole team, as one person would be. A hostile seat has another view.
        hostile = self.state.hostile
        against = hostile is not None and question.seat == hostile
        seats = (len(self.state.team),) if against else tuple(self.state.team)
        plan = self.bot.plan(classic.view(self.state, seats), seats)
        if plan is None:
            raise SimulationError(f"The bot had no answer to {question.text.code!r}.")
        return plan.steps

    def _faults(self, facts: Iterable[Fact]) -> list[str]:
        state, random = self.state, self._random
        faults = [f"it is not so that {each}" for each in classic.broken_invariants(state)]
        if classic.load(classic.dump(state)) != state:
            faults.append("the saved game does not load as it was")
        seat = random.randrange(len(state.seats) + 1)  # or a spectator
        viewer = (seat,) if seat < len(state.seats) else ()
        return faults + classic.leaks(state, facts, viewer, random.choice)


def simulate_classic(
    settings: Settings,
    *,
    games: int = 1,
    seed: str = "0",
    bot: Level = "random",
    check: bool = False,
    progress: Callable[[int, Match], None] | None = None,
) -> Totals:
    """Play games, each from its own dealer's secret. `progress` hears of each as it ends."""
    totals = Totals()
    for number in range(1, games + 1):
        secret = f"{seed}/{number}"
        match = Match(secret, bot_for("classic", bot, secret), check=check)
        try:
            match.play(classic.StartGame(settings))
            match.play_out(totals)
        except SimulationError as error:
            raise SimulationError(f"Game {secret}: {error}") from error
        if progress:
            progress(number, match)
    return totals
