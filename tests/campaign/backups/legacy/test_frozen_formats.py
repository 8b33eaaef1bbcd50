"""What earlier releases stored must open for ever. If one of these fails, fix the code."""

import json
from io import BytesIO

import pytest
from pypdf import PdfReader

from campaign import backups
from campaign.classic.report import REPORT
from campaign.models import Game
from campaign.models.timeline import FORMAT
from campaign.reports.options import Options
from campaign.season2 import sample
from campaign.season2.reports.kinds import DEFAULT_KIND, KINDS
from campaign.timeline import undo
from tests.campaign.backups.keeping import FIXTURES, play, unzipped
from tests.campaign.backups.legacy.freeze import present_codes
from tests.campaign.classic.tables import play_at_random
from tests.campaign.season2.browsing.visiting import PAGES, visit
from tests.campaign.timeline.playing import assert_rows_match_world

pytestmark = pytest.mark.django_db
every_format = pytest.mark.parametrize("format", range(1, FORMAT + 1))


@every_format
@pytest.mark.parametrize(
    ("file", "month", "notes", "tracked"),
    [("format-{}/prologue", "prologue", 1, 0), ("legacy/format-{}/march", "march", 0, 1)],
)
def test_a_frozen_backup_opens_plays_on_and_prints(client, format, file, month, notes, tracked):
    data = (FIXTURES / f"{file.format(format)}.havenlog.zip").read_bytes()
    campaign = backups.restore(data)
    if format == FORMAT:
        assert unzipped(backups.export(campaign)) == unzipped(data)
    game = campaign.games.last()
    assert (game.month, game.won, campaign.under_way) == (month, None, True)
    assert campaign.notes.exclude(photo=None).count() == notes
    assert campaign.games.filter(played=Game.Played.TABLE).count() == tracked
    for page in ("table", *PAGES):
        visit(client, page, campaign)

    undo.undo(campaign, campaign.revision, confirmed=True)
    play(campaign)
    game.refresh_from_db()
    assert game.won is not None
    assert_rows_match_world(campaign)

    pages = PdfReader(BytesIO(KINDS[DEFAULT_KIND].pdf(campaign))).pages
    assert "Northlight" in "".join(page.extract_text() for page in pages)


@pytest.mark.sweep
@every_format
def test_a_frozen_classic_table_opens_plays_on_and_prints(client, format):
    data = (FIXTURES / f"format-{format}/classic.havenlog.zip").read_bytes()
    campaign = backups.restore(data)
    if format == FORMAT:
        assert unzipped(backups.export(campaign)) == unzipped(data)
    assert [game.won for game in campaign.games.all()] == [False, None]
    for page in ("table", "classic"):
        visit(client, page, campaign)

    undo.undo(campaign, campaign.revision, confirmed=True)
    play_at_random(campaign)
    assert campaign.games.last().won is not None
    for game, expected in ((1, "Bio-Terrorist"), (2, "Superbug")):
        pages = PdfReader(BytesIO(REPORT.pdf(campaign, Options(game=game)))).pages
        assert expected in pages[0].extract_text()


@every_format
def test_no_stored_code_has_vanished(format):
    frozen = json.loads((FIXTURES / f"legacy/format-{format}/codes.json").read_bytes())
    present = present_codes()
    assert all(frozen[kind] for kind in present)
    gone = {kind: sorted(set(codes) - set(present[kind])) for kind, codes in frozen.items()}
    assert {kind: codes for kind, codes in gone.items() if codes} == {}


@pytest.mark.sweep
def test_a_whole_year_exports_equal_and_keeps_its_rows():
    original = sample.add_sample()
    data = backups.export(original)
    copy = backups.restore(data)
    assert backups.export(copy) == data
    assert_rows_match_world(copy)
    for rows, fields in (("openings", ("key", "game")), ("characters", ("key", "name", "age"))):
        ours, theirs = (getattr(each, rows).values_list(*fields) for each in (copy, original))
        assert list(ours) == list(theirs)
