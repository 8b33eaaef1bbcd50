"""Fits a title's chance of winning to the planner's own games.

    python scripts/fit_chance.py play classic games.gz --games 2000 --seed a
    python scripts/fit_chance.py fit classic games.gz
    python scripts/fit_chance.py adjust classic newer-games.gz
    python scripts/fit_chance.py check classic other-games.gz

`play` adds positions to a file, so new features need no new games. `fit` writes the model into
rules/bots/, and reports on games that it held back. `check` reports on the model that is there.
`adjust` corrects that model after a change to the planner. A few hundred games are enough, and its
report is cross-validated.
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
ADJUSTING_DECAY = 0.1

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


class Sample:
    """Positions as rows of standardised features, with a last column of ones."""

    def __init__(self, games: list[tuple[list, bool]], first: tuple[str, ...] = ()) -> None:
        self.rows = [row for rows, _won in games for row in rows]
        self.names = (*first, *sorted({name for row in self.rows for name in row} - {*first}))
        x = np.array([[row.get(name, 0) for name in self.names] for row in self.rows], float)
        # A flag is not scaled up, or a rare one would be fitted to its few games.
        self._centre = x.mean(0)
        self._spread = np.where(np.isin(x, (0, 1)).all(0), 1, x.std(0) + 1e-6)
        scaled = (x - self._centre) / self._spread
        self.x = np.column_stack([scaled, np.ones(len(x))]).astype(np.float32)
        self.y = np.array([won for rows, won in games for _row in rows], np.float32)

    def unscaled(self, weights: np.ndarray) -> np.ndarray:
        """For the features as they come. The last is the bias."""
        slopes = weights[:-1] / self._spread
        return np.append(slopes, weights[-1] - slopes @ self._centre)


def unit(weights: np.ndarray) -> Unit:
    *slopes, bias = (float(f"{value:.5g}") for value in weights.round(8))
    return Unit(bias, tuple(slopes))


def fit(games: list[tuple[list, bool]], decay: float) -> Model:
    sample = Sample(games)
    networks = [train(sample.x, sample.y, decay, seed) for seed in range(NETWORKS)]
    linear, inner, outer = zip(*networks, strict=True)
    hidden = tuple(unit(sample.unscaled(each)) for each in np.hstack(inner).T)
    output = unit(np.append(np.hstack(outer) / NETWORKS, 0))
    return Model(sample.names, unit(sample.unscaled(np.mean(linear, 0))), hidden, output)


def adjust(model: Model, games: list[tuple[list, bool]]) -> Model:
    """Scales its log-odds and adds a linear correction, by Newton's method on the log loss."""
    sample = Sample(games, model.features)
    x = np.column_stack([[model.log_odds(row) for row in sample.rows], sample.x])
    decay = np.array([0, *(ADJUSTING_DECAY for _name in sample.names), 0]) * len(x)
    weights = np.zeros(len(decay))
    for _step in range(8):
        said = (1 + np.tanh(x @ weights / 2)) / 2
        curvature = (x.T * said * (1 - said)) @ x + np.diag(decay)
        weights -= np.linalg.solve(curvature, x.T @ (said - sample.y) + decay * weights)
    added = (0.0,) * (len(sample.names) - len(model.features))

    def widened(old: Unit) -> np.ndarray:
        return np.array([*old.weights, *added, old.bias])

    linear = weights[0] * widened(model.linear) + sample.unscaled(weights[1:])
    output = weights[0] * np.array([*model.output.weights, model.output.bias])
    hidden = tuple(unit(widened(each)) for each in model.hidden)
    return Model(sample.names, unit(linear), hidden, unit(output))


def report(tests: list[tuple[Model, list[tuple[list, bool]]]]) -> None:
    """Each model is tried on games that it has not seen."""
    games = [(model, *game) for model, unseen in tests for game in unseen]
    said, won, game = np.array(
        [
            (model.chance(row), won, at)
            for at, (model, rows, won) in enumerate(games)
            for row in rows
        ]
    ).T
    brier = np.mean((said - won) ** 2)
    print(f"{len(games)} games. Brier score {brier:.4f}; a constant's is {won.var():.4f}.")
    for fifth in range(5):
        if (within := np.minimum(4, said // 0.2) == fifth).any():
            print(
                f"{20 * fifth}–{20 * fifth + 20}%: said {said[within].mean():.1%}, "
                f"won {won[within].mean():.1%}, in {len(set(game[within]))} games"
            )


def without(games: list, part: int) -> list:
    return [game for at, game in enumerate(games) if at % HELD_BACK != part]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("task", choices=("play", "fit", "adjust", "check"))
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
    model, tests = estimator.model, [(estimator.model, games)]
    if args.task == "fit":
        model = fit(without(games, 0), args.decay)
        tests = [(model, games[::HELD_BACK])]
    elif args.task == "adjust":
        tests = [(adjust(model, without(games, n)), games[n::HELD_BACK]) for n in range(HELD_BACK)]
        model = adjust(model, games)
    if args.task != "check":
        estimator.path.write_bytes(msgspec.json.encode(model) + b"\n")
    report(tests)


if __name__ == "__main__":
    main()
