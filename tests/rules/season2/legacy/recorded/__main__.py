"""Play the script and write its year: python -m tests.rules.season2.legacy.recorded

Each game is tried with one seed after another, until it goes as the script says.
"""

import sys
from collections import Counter

from rules import season2
from rules.kernel.prompts import Question
from rules.season2.recording import Move, Recording, write
from tests.rules.season2.legacy.recorded import SAMPLE
from tests.rules.season2.legacy.recorded.choices import choose
from tests.rules.season2.legacy.recorded.luck import reveal
from tests.rules.season2.legacy.recorded.table import OffScript, Table
from tests.rules.season2.legacy.recorded.year import FOUNDERS, GAMES, SECRET

TRIES = 200
MOST_INCIDENTS_IN_A_WIN = 6


def play_game(t):
    moves = []
    move = season2.StartGame(len(t.game.crew), prologue=t.game.month == "prologue")
    while True:
        reveals = []
        _apply(t, move)
        while (prompt := season2.ask(t.s)) and not isinstance(prompt, Question):
            reveals.append(reveal(t, prompt))
            _apply(t, reveals[-1])
        moves.append(Move(move, tuple(reveals)))
        if prompt is None:
            return moves
        move = choose(t, prompt)


def _apply(t, move):
    before = t.s
    t.s, facts, _reveals = season2.apply(before, move)
    for fact in facts:
        if fact.code in ("first-arrival", "scarred", "died"):
            errands = t.errands[[p.character for p in before.seats].index(fact.params["who"])]
            if errands and errands[0].until == fact.code:
                errands.pop(0)
            elif fact.code == "died":
                raise OffScript(f"{fact.params} died")
    if before.playing and (result := t.s.result):
        if result.won != t.game.won or t.errands_left:
            left = [f"{e[0].action or e[0].until} at {e[0].place}" for e in t.errands if e]
            raise OffScript(f"{result.ending} with {left} to do")
        if result.won and t.s.incidents > MOST_INCIDENTS_IN_A_WIN:
            raise OffScript("too much plague")


def record():
    state, dealer = season2.new_campaign(), season2.Dealer(SECRET)
    moves = [Move(season2.CreateCharacter(job, home)) for job, home in FOUNDERS.items()]
    for move in moves:
        state = season2.apply(state, move.input).state
    for number, game in enumerate(GAMES):
        mishaps = Counter()
        for seed in range(TRIES):
            t = Table(state, game, dealer, f"{number}/{seed}")
            try:
                moves += play_game(t)
                break
            except OffScript as mishap:
                mishaps[str(mishap)] += 1
        else:
            sys.exit(f"No try at {game.month} went to plan: {mishaps.most_common(5)}")
        state = t.s
        print(
            f"{game.month}: {state.result.ending} on try {seed + 1}, {state.turn.number} turns, "
            f"{state.incidents} incidents, {len(state.world.grid_cities)} cities"
        )
    return Recording(SECRET, tuple(moves))


if __name__ == "__main__":
    SAMPLE.write_bytes(write(record()))
