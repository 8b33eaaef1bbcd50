"""Random play of the classic base game: moves a CPU second, listing the legal moves each time.

Each move is an answer picked evenly from the whole list, windows and consents included. Set-up,
draws and infections count as time, but not as moves.
"""

import time
from random import Random

from rules import classic

GAMES = 1000


def play(players: int, games: int) -> tuple[int, float]:
    random, moves = Random(0), 0
    start = classic.StartGame(classic.Settings(players, base_only=True))
    began = time.process_time()
    for game in range(games):
        dealer = classic.Dealer(str(game))
        state = classic.apply(classic.new_table(), start, dealer).state
        while state.result is None:
            answer = random.choice(classic.ask(state).answers)
            state = classic.apply(state, answer, dealer).state
            moves += 1
    return moves, time.process_time() - began


def measure():
    figures = {}
    for players in (2, 4):
        moves, seconds = play(players, GAMES)
        figures[f"{players} players"] = {"moves": moves, "moves_a_second": round(moves / seconds)}
    return figures
