import pytest

from rules import season2
from rules.kernel.errors import IllegalMoveError, MalformedError
from rules.kernel.prompts import Answer, revealed
from rules.season2.recording import Move, Recording, read, replay, write
from tests.rules.season2.legacy.recorded import SAMPLE

HEADER = b'{"format":"havenlog-recording","version":1,"secret":"s"}\n'
SHORT = Recording(
    "s",
    (
        Move(season2.StartGame(2, prologue=True)),
        Move(Answer("supply", cubes=(("london", 36),)), (revealed("infection:london:1"),)),
    ),
)


def test_a_recording_is_a_header_and_one_input_a_line():
    data = HEADER + (
        b'{"step":"start-game","players":2,"prologue":true}\n'
        b'{"verb":"supply","cubes":[["london",36]]}\n'
        b'"infection:london:1"\n'
    )
    assert write(SHORT) == data
    assert read(data) == read(data.replace(b"\n", b"\r\n")) == SHORT


@pytest.mark.parametrize(
    ("data", "line"),
    [
        (b"", 1),
        (b"[]", 1),
        (HEADER.replace(b":1", b":2"), 1),
        (HEADER.replace(b"havenlog", b"other"), 1),
        (HEADER + b'"infection:london:1"', 2),
        (HEADER + b"7", 2),
        (HEADER + b'{"verb":"dri', 2),
        (HEADER + b'{"verb":"\xff"}', 2),
        (HEADER + b'{"verb":"drive","speed":3}', 2),
        (HEADER + b'{"step":"start-game","players":"two"}', 2),
        (HEADER + b'{"verb":"drive"}\n{"step":"unseal","ids":["package-8"],"seat":0}', 3),
        pytest.param(HEADER + b"[" * 100_000, 2, id="deeply nested"),
    ],
)
def test_bad_data_is_refused_with_its_line(data, line):
    with pytest.raises(MalformedError, match=f"line {line}:"):
        read(data)


def test_an_illegal_move_is_refused_on_replay():
    with pytest.raises(IllegalMoveError, match="crew-first"):
        replay(SHORT)


@pytest.mark.parametrize("reveals", [(), (revealed("city:london:1"),)])
def test_a_moves_dealer_refuses_a_missing_or_impossible_reveal(reveals):
    state = replay(read(SAMPLE.read_bytes()), before="prologue")
    state = season2.apply(state, SHORT.moves[0].input).state
    move = Move(SHORT.moves[1].input, reveals)
    with pytest.raises(IllegalMoveError):
        season2.apply(state, move.input, move.dealer())


def test_replay_cannot_stop_before_a_month_that_was_never_played():
    with pytest.raises(ValueError, match="no game in 'may'"):
        replay(Recording("s", ()), before="may")
