"""Fits a title's chance of winning to the planner's own games.

    python scripts/fit_chance.py play classic games.gz --games 2000 --seed a
    python scripts/fit_chance.py fit classic games.gz
    python scripts/fit_chance.py check classic other-games.gz

`play` adds positions to a file, so new features need no new games. `fit` writes the model into
rules/bots/, and reports on games that it held back. `check` reports on the model that is there.
Games of `--bot quick` cost a tenth as much, and can be fitted along with the planner's.
"""

import argparse
import gzip
import json
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from random import Random

import msgspec
import numpy as np

from rules import classic, season2
from rules.bots import ESTIMATORS, Level, bot_for
from rules.bots.chance import Model, Unit
from rules.bots.classic_games import Match
from rules.bots.simulation import MemoryTable, Sitting, Totals

TITLES = {"classic": classic, "season2": season2}
POSITIONS = 16  # kept of each game; more would say little that these do not
QUICK = "quick"  # a feature of the quick bot's games alone, so that they can teach the rest
HELD_BACK = 4  # one game in so many
NETWORKS, UNITS = 4, 8  # small networks are averaged, as one of them would overfit
STEPS, STEP_SIZE = 400, 0.03

Played = tuple[list, bool]  # a game's states, and whether it was won


def classic_games(seed: str, level: Level) -> Iterator[Played]:
    for number in count():
        secret = f"{seed}/{number}"
        random, states = Random(secret), []
        players = random.choice(list(classic.HAND_SIZES))
        modules = random.choice(classic.module_combinations(players)) if number % 2 else ()
        settings = classic.Settings(
            players,
            epidemics=random.choice((4, 4, 4, 5, 5, 6, 7)),
            modules=modules,
            base_only=not modules and random.random() < 0.5,
        )
        match = Match(secret, bot_for("classic", level))
        match.play(classic.StartGame(settings))
        match.play_out(Totals())
        state, dealer = classic.new_table(), classic.Dealer(secret)
        for move in match.moves:
            states.append(state := classic.apply(state, move, dealer).state)
        yield states, match.state.result.won


class RecordingTable(MemoryTable):
    def __init__(self, secret: str) -> None:
        super().__init__(secret)
        self.states: list[season2.State] = []
        self.games: list[Played] = []

    def play(self, move: object) -> None:
        super().play(move)
        if self.state.result and self.states:
            self.games.append((self.states, self.state.result.won))
            self.states = []
        elif self.state.turn.number and not self.state.result:
            self.states.append(self.state)


def season2_games(seed: str, level: Level) -> Iterator[Played]:
    for number in count():
        table = RecordingTable(f"{seed}/{number}")
        sitting = Sitting(table, bot_for("season2", level), players=(4, 3, 4, 2)[number % 4])
        sitting.play_prologue()
        sitting.play_campaign()
        yield from table.games


def save(game: str, path: Path, states: list, won: bool, level: Level = "planner") -> None:
    states = [state for state in states if state.turn.number and not state.result]
    kept = Random(len(states)).sample(states, min(POSITIONS, len(states)))
    with gzip.open(path, "at") as file:
        dumps = [TITLES[game].dump(state).decode() for state in kept]
        print(json.dumps([won, dumps, level]), file=file)


def read(game: str, paths: list[Path]) -> Iterator[tuple[list, bool]]:
    """Each game's features, position by position, as the first seat sees them."""
    title, seat = TITLES[game], (0,) if game == "classic" else 0
    for path in paths:
        with gzip.open(path, "rt") as file:
            for won, states, *level in map(json.loads, file):
                flag = {QUICK: 1} if QUICK in level else {}
                views = (title.view(title.load(state), seat) for state in states)
                yield [{**ESTIMATORS[game].features(view), **flag} for view in views], won


def train(x: np.ndarray, y: np.ndarray, decay: float, seed: int) -> list[np.ndarray]:
    """One network, by Adam on the log loss."""
    random, size = np.random.default_rng(seed), x.shape[1]
    shapes = (size,), (size, UNITS), (UNITS,)
    weights = [random.normal(0, 0.1, shape).astype(x.dtype) for shape in shapes]
    means, squares = ([np.zeros_like(each) for each in weights] for _moment in range(2))
    for step in range(STEPS):
        linear, inner, outer = weights
        hidden = np.maximum(0, x @ inner)
        error = ((1 + np.tanh((x @ linear + hidden @ outer) / 2)) / 2 - y) / len(y)
        slopes = (
            error @ x + decay / 4 * linear,
            x.T @ (np.outer(error, outer) * (hidden > 0)) + decay * inner,
            error @ hidden + decay * outer,
        )
        for each, slope, mean, square in zip(weights, slopes, means, squares, strict=True):
            mean[:] += 0.1 * (slope - mean)
            square[:] += 0.01 * (slope**2 - square)
            each[:] -= STEP_SIZE * (1 - step / STEPS) * mean / (np.sqrt(square) + 1e-8)
    return weights


def fit(games: list[tuple[list, bool]], decay: float) -> Model:
    rows = [(row, won) for rows, won in games for row in rows]
    names = sorted({name for row, _won in rows for name in row})
    x = np.array([[row.get(name, 0) for name in names] for row, _won in rows], float)
    y = np.array([won for _row, won in rows], np.float32)
    # A flag is not scaled up, or a rare one would be fitted to its few games.
    centre, spread = x.mean(0), np.where(np.isin(x, (0, 1)).all(0), 1, x.std(0) + 1e-6)
    scaled = np.column_stack([(x - centre) / spread, np.ones(len(x))]).astype(np.float32)
    networks = [train(scaled, y, decay, seed) for seed in range(NETWORKS)]
    linear, inner, outer = zip(*networks, strict=True)

    def rounded(values: np.ndarray) -> tuple[float, ...]:
        return tuple(float(f"{value:.5g}") for value in values.round(8))

    def unit(weights: np.ndarray) -> Unit:
        unscaled = weights[:-1] / spread
        return Unit(round(float(weights[-1] - unscaled @ centre), 5), rounded(unscaled))

    hidden = tuple(map(unit, np.hstack(inner).T))
    output = Unit(0.0, rounded(np.hstack(outer) / NETWORKS))
    return Model(tuple(names), unit(np.mean(linear, 0)), hidden, output)


def report(model: Model, games: list[tuple[list, bool]]) -> None:
    rows = [(model.chance(row), won, at) for at, (rows, won) in enumerate(games) for row in rows]
    said, won, game = np.array(rows).T
    brier = np.mean((said - won) ** 2)
    print(f"{len(games)} games. Brier score {brier:.4f}; a constant's is {won.var():.4f}.")
    for fifth in range(5):
        if (within := np.minimum(4, said // 0.2) == fifth).any():
            print(
                f"{20 * fifth}–{20 * fifth + 20}%: said {said[within].mean():.1%}, "
                f"won {won[within].mean():.1%}, in {len(set(game[within]))} games"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("task", choices=("play", "fit", "check"))
    parser.add_argument("game", choices=TITLES)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--games", type=int, default=1000, help="to play")
    parser.add_argument("--bot", choices=("planner", QUICK), default="planner", help="to play")
    parser.add_argument("--seed", default="chance", help="another one deals other games")
    parser.add_argument("--decay", type=float, default=0.004, help="more for fewer games")
    args = parser.parse_args()
    if args.task == "play":
        source = classic_games if args.game == "classic" else season2_games
        for states, won in islice(source(args.seed, args.bot), args.games):
            save(args.game, args.files[0], states, won, args.bot)
        return
    estimator, games = ESTIMATORS[args.game], list(read(args.game, args.files))
    if args.task == "fit":
        seen = [game for at, game in enumerate(games) if at % HELD_BACK]
        estimator.path.write_bytes(msgspec.json.encode(fit(seen, args.decay)) + b"\n")
        games = games[::HELD_BACK]
    report(estimator.model, games)


if __name__ == "__main__":
    main()
