"""A recorded campaign: a header, then every input in order, as one JSON value a line.

A command is a tagged step, a player's answer is an object with a verb, and a reveal is a string.
A recording is replayed under today's rules, so it suits samples and tests, and never storage.
"""

from collections.abc import Callable, Iterator
from typing import Any, Literal

import msgspec
from msgspec import Struct

from ..kernel.errors import IllegalMoveError, MalformedError
from ..kernel.prompts import REVEAL, Answer, Chance, revealed
from . import CreateCharacter, LeavePrologue, StartGame, State, apply, new_campaign
from .phrases import NOT_NOW
from .world import PROLOGUE

__all__ = ["Move", "Recording", "play", "read", "replay", "write"]

Command = CreateCharacter | StartGame | LeavePrologue


class _Header(Struct, frozen=True, forbid_unknown_fields=True):
    format: Literal["havenlog-recording"]
    version: Literal[1]
    secret: str


class Move(Struct, frozen=True):
    """What the players did, and the draws and scratches that followed before their next move."""

    input: Command | Answer
    reveals: tuple[Answer, ...] = ()

    def dealer(self) -> Callable[[State, Chance], Answer]:
        """A dealer for `apply` that gives these reveals. It serves once."""
        left = iter(self.reveals)

        def deal(_state: State, chance: Chance) -> Answer:
            # The engine trusts its dealer, and a recording may be older than the rules.
            reveal = next(left, None)
            if reveal is None or not chance.accepts(reveal):
                raise IllegalMoveError(NOT_NOW())
            return reveal

        return deal


class Recording(Struct, frozen=True):
    secret: str  # the scratches follow its tracks, so its dealer can take over at any point
    moves: tuple[Move, ...]


def write(recording: Recording) -> bytes:
    lines: list[object] = [_Header("havenlog-recording", 1, recording.secret)]
    for move in recording.moves:
        lines += [move.input, *(reveal.card for reveal in move.reveals)]
    return msgspec.json.Encoder().encode_lines(lines)


def read(data: bytes) -> Recording:
    """Checks the form of every line. Whether the moves are legal shows when they are replayed."""
    secret = ""
    moves: list[tuple[Command | Answer, list[Answer]]] = []
    for number, line in enumerate(data.splitlines() or [b""], start=1):
        try:
            if number == 1:
                secret = msgspec.json.decode(line, type=_Header).secret
                continue
            given = _input(msgspec.json.decode(line))
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise MalformedError(f"Not a recording, line {number}: {error}") from error
        if not (isinstance(given, Answer) and given.verb == REVEAL):
            moves.append((given, []))
        elif moves:
            moves[-1][1].append(given)
        else:
            raise MalformedError(f"Not a recording, line {number}: a reveal before any move")
    return Recording(secret, tuple(Move(given, tuple(reveals)) for given, reveals in moves))


def _input(value: Any) -> Command | Answer:
    if isinstance(value, str):
        return revealed(value)
    shape: Any = Command if isinstance(value, dict) and "step" in value else Answer
    given: Command | Answer = msgspec.convert(value, shape)
    return given


def play(recording: Recording, *, before: str | None = None) -> Iterator[tuple[Move, State]]:
    """Each move with the state after its reveals. Raises IllegalMoveError on a refused input.

    `before` names a month, and stops short of its first game.
    """
    state = new_campaign()
    for move in recording.moves:
        if before and isinstance(move.input, StartGame) and before == _month_of(move.input, state):
            return
        for given in (move.input, *move.reveals):
            state = apply(state, given).state
        yield move, state
    if before:
        raise ValueError(f"The recording has no game in {before!r}.")


def _month_of(start: StartGame, state: State) -> str | None:
    return PROLOGUE if start.prologue else state.world.month


def replay(recording: Recording, *, before: str | None = None) -> State:
    """The state at the end of the recording, or just before a month's first game."""
    state = new_campaign()
    for _move, after in play(recording, before=before):
        state = after
    return state
