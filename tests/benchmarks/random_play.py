"""Random play of the classic base game: moves a CPU second, listing the legal moves each time.

Each move is an answer picked evenly from the whole list, windows and consents included. Set-up,
draws and infections count as time, but not as moves. Random games of python-chess are played in
between, so that the ratio of the two holds however fast the machine is just now.
"""

import time
from random import Random

import chess

from rules import classic

ROUNDS = 50
GAMES, CHESS_GAMES = 20, 2  # in each round: they take about as long
CHESS_MOVES = 500  # at most, in a game. Checking for draws instead would slow chess by a third


def play(players, random, secrets):
    start = classic.StartGame(classic.Settings(players, base_only=True))
    moves = 0
    for secret in secrets:
        dealer = classic.Dealer(str(secret))
        state = classic.apply(classic.new_table(), start, dealer).state
        while state.result is None:
            answer = random.choice(classic.ask(state).answers)
            state = classic.apply(state, answer, dealer).state
            moves += 1
    return moves


def play_chess(random):
    moves = 0
    for _game in range(CHESS_GAMES):
        board = chess.Board()
        while len(board.move_stack) < CHESS_MOVES and (legal := list(board.legal_moves)):
            board.push(random.choice(legal))
        moves += len(board.move_stack)
    return moves


def compare(players):
    random, chess_random = Random(0), Random(0)
    moves = seconds = chess_moves = chess_seconds = 0
    for first in range(0, ROUNDS * GAMES, GAMES):
        began = time.process_time()
        moves += play(players, random, range(first, first + GAMES))
        between = time.process_time()
        chess_moves += play_chess(chess_random)
        seconds += between - began
        chess_seconds += time.process_time() - between
    speed, chess_speed = moves / seconds, chess_moves / chess_seconds
    return {
        "moves": moves,
        "moves_a_second": round(speed),
        "chess_moves_a_second": round(chess_speed),
        "ratio": round(speed / chess_speed, 2),
    }


def measure():
    return {f"{players} players": compare(players) for players in (2, 4)}
