"""Every replayed position equals the one that was live."""

import pytest

from campaign import backups
from campaign.season2 import sample
from campaign.timeline import replay, undo, writer
from rules import season2
from rules.season2.corrections import SetStockpile
from tests.campaign.backups.keeping import edited
from tests.campaign.classic.tables import play_at_random, started
from tests.campaign.timeline.playing import at_first_turn, play_until, reloaded

pytestmark = pytest.mark.django_db
LONG = "x" * 600_000


@pytest.fixture
def live(monkeypatch):
    """Each state that the writer is given, as text, by campaign and revision."""
    seen, append = {}, writer.append

    def watched(campaign, entry, before, after):
        append(campaign, entry, before, after)
        seen[campaign.pk, entry.revision] = writer.encode(after)

    monkeypatch.setattr(writer, "append", watched)
    return seen


def replayed(campaign, game):
    frames = replay.frames(reloaded(campaign), game)
    return {entry.revision: writer.encode(state) for entry, state in frames}


def assert_as_live(campaign, game, live):
    standing = replay.moves(campaign, game).values_list("revision", flat=True)
    assert len(standing) > 10
    assert campaign.entries.filter(game=game).exclude(position="").count() <= 2
    assert replayed(campaign, game) == {each: live[campaign.pk, each] for each in standing}


def test_a_game_with_an_undo_and_a_correction_replays_as_it_was_played(live):
    campaign = at_first_turn()
    play_until(campaign, lambda s: s.turn.number == 2)
    undo.undo(campaign, campaign.revision, confirmed=True)
    writer.play(campaign, SetStockpile(5))
    play_until(campaign, lambda s: s.result, seed="another way")
    undo.undo(campaign, campaign.revision, confirmed=True)  # of the game's end
    play_until(campaign, lambda s: not s.agenda)

    assert_as_live(campaign, 1, live)
    assert replayed(backups.restore(backups.export(campaign)), 1) == replayed(campaign, 1)


def test_classic_games_replay_as_they_were_played(live):
    campaign = started(("Alex", "Sam", "Robin"), modules=("bio-terrorist",), open_hands=False)
    play_at_random(campaign, until=lambda s: s.turn.number == 2)
    undo.undo(campaign, campaign.revision, confirmed=True)
    play_at_random(campaign)

    assert_as_live(campaign, 1, live)


@pytest.mark.sweep
def test_the_sample_year_replays_as_it_was_played(live):
    campaign = sample.add_sample()
    for game in campaign.games.all():
        assert_as_live(campaign, game.number, live)


@pytest.mark.parametrize(
    ("deltas", "said"),
    [
        ([[{"seats": 4}, []]], "the replay of game 1"),
        ([[{}, ["no such field"]]], "the replay of game 1"),
        ([[{"plague": {"atlantis": 1}}, []]], "the replay of game 1"),
        ([[{"tallies": {LONG: 1}}, []], [{"month": LONG}, []]], "at most 1 MB in one position"),
    ],
)
def test_a_backup_with_a_damaged_or_oversized_replay_is_refused(deltas, said):
    campaign = at_first_turn(prologue=True)
    writer.play(campaign, season2.LeavePrologue())

    def damage(document):
        dropped = [entry for entry in document["entries"] if entry["table"] is None]
        for entry, delta in zip(dropped[1:], deltas, strict=False):
            entry["delta"] = delta

    with pytest.raises(backups.BackupError, match=said):
        backups.restore(edited(backups.export(campaign), damage))
