"""A whole game for each way of ending. Each is a dealer's secret and the answers given."""

import re
from pathlib import Path

import msgspec

from rules import classic
from rules.bots.classic_games import Match
from rules.kernel.prompts import Answer


class Recording(msgspec.Struct):
    secret: str
    settings: classic.Settings
    answers: list[Answer]


def replayed(name):
    path = Path(__file__).parent / "recorded" / f"{name}.json"
    recording = msgspec.json.decode(path.read_bytes(), type=Recording)
    match = Match(recording.secret, None, check=True)
    for move in (classic.StartGame(recording.settings), *recording.answers):
        match.play(move)
    assert classic.ask(match.state) is None
    return match.state


def test_four_cures():
    s = replayed("four-cures")
    assert (s.result.ending, s.result.points, len(s.cures)) == ("all-cured", 1, 4)


def test_four_cures_and_no_purple():
    s = replayed("no-purple")
    assert (s.result.won, "purple" in s.cures, s.supply["purple"]) == (True, False, 12)


def test_the_eighth_outbreak():
    s = replayed("outbreaks")
    assert (s.result.ending, s.result.points, s.outbreaks) == ("too-many-outbreaks", 0, 8)


def test_no_cube_left():
    s = replayed("cubes")
    assert (s.result.ending, min(s.supply.values())) == ("out-of-cubes", 0)


def test_no_cards_left():
    s = replayed("cards")
    # Two players: 53 cards, less 8 dealt, and 4 epidemics serve 24 draws.
    assert (s.result.ending, s.turn.number, s.player_deck.size) == ("out-of-cards", 25, 1)


def test_the_bio_terrorist_wins():
    s = replayed("terrorist")
    assert (s.result.won, s.result.hostile_won, s.supply["purple"] < 12) == (False, True, True)


def test_nobody_wins():
    s = replayed("nobody")
    assert (s.hostile, s.result.won, s.result.hostile_won) == (2, False, False)
    assert s.supply["purple"] == 12


def test_the_manuals_example_runs(capsys):
    manual = (Path(__file__).parents[3] / "docs/engine.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(from rules import classic.*?)```", manual, re.DOTALL)[1], {})
    assert capsys.readouterr().out.startswith("GameResult(won=False")
