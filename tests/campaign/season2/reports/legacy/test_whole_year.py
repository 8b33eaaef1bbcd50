import pytest

from campaign.models import Box
from campaign.models.campaign import NAME_LENGTH, TITLE_LENGTH
from campaign.season2.reports import game_history
from campaign.season2.reports.spoiler_filter import SpoilerFilter
from campaign.season2.storage import snapshots
from campaign.season2.wording import Words
from rules.season2.catalogue import CONTENTS, LEGACY_DECK, PLACES
from rules.season2.chores import chores
from rules.season2.hooks import FEATURES
from rules.season2.records.markings import markings
from tests.campaign.legacy.test_no_spoilers import EVERYDAY, UNSECRET_KINDS, spoilers_in
from tests.campaign.season2.reports.reading import printed, words_of
from tests.samples import sample


def packages(month):
    return sorted(
        CONTENTS[id].label for id in SpoilerFilter(month).opened if CONTENTS[id].kind == "package"
    )


def test_a_package_is_safe_only_after_the_month_that_forces_it_open():
    assert SpoilerFilter("january").opened == ("box",)
    assert packages("february") == []
    assert packages("march") == packages("april") == ["1"]
    assert packages("may") == ["1", "5"]
    assert "8" not in packages("december")
    assert "door-21" not in SpoilerFilter("december").opened  # only groups that are late get it


def test_whoever_skips_a_forcing_card_has_opened_what_it_forces():
    for card in LEGACY_DECK:
        for skipped_by in card.if_sealed if card.forces else ():
            openers = {each.id for each in CONTENTS.values() if skipped_by in each.opens}
            assert skipped_by in card.forces or openers == set(card.forces), card.id


@pytest.mark.django_db
@pytest.mark.sweep
def test_the_sample_year_on_paper():
    """One test, as the year takes seconds to play."""
    campaign = sample()

    whole = words_of(campaign)
    for told in ("Tomas died in Baghdad in", "The fog lifted from Chicago", "Final score"):
        assert told in whole
    assert "arewell to Tomas" in whole
    assert "got the sticker “Infested”" in whole
    assert "is infested from now on" not in whole  # which would say it twice

    for pattern in ("We opened package", "Our chance of winning went", "The population rose in"):
        assert 0 < whole.rpartition("Final score")[0].count(pattern) <= 2, pattern

    # This group reached South America in February; others need not have until April.
    assert "Buenos Aires" in words_of(campaign, "game", game=3)
    for month, hidden in (("april", "Buenos Aires"), ("september", "Hong Kong")):
        safe, spoiler_filter = words_of(campaign, safe_for=month), SpoilerFilter(month)
        assert "Chicago" in safe
        assert hidden not in safe
        known = {FEATURES[id].name for id in spoiler_filter.terms} | {
            PLACES[id].name for id in spoiler_filter.places
        }
        names = {f.name for f in FEATURES.values() if f.kind not in UNSECRET_KINDS}
        names |= {place.name for place in PLACES.values()}
        assert spoilers_in(safe, names - known - EVERYDAY, known) == []
        assert f"{month.title()} · Lost" not in safe
        assert f"{month.title()} · Won" not in safe
        assert "Final score" not in safe

    words = Words(campaign)
    for record in game_history.histories(campaign)[1:]:
        assert all(words.say(each.what) for each in chores(markings(record.before), record.after))
    start, end = snapshots.world_after(campaign, 1), snapshots.world_of(campaign)
    year = [words.say(chore.what) for chore in chores(markings(start), end)]
    for chore in (
        *("Open package 8.", "Search: scratch the box for Denver."),
        *("Move the London infection card to Package 6.", "Santiago: stick on Infested."),
    ):
        assert chore in year

    campaign.has_box = True
    for first_game in (16, 14, 10):  # as long a list as each of the three layouts is meant for
        before = snapshots.world_after(campaign, first_game - 1)
        Box.objects.filter(campaign=campaign).update(shows=markings(before))
        assert len(printed(campaign, "changes", paper="letter").pages) == 1, first_game

    campaign.name = "W" * TITLE_LENGTH
    campaign.locations.exclude(name="").update(name="W" * NAME_LENGTH)
    campaign.characters.update(name="W" * NAME_LENGTH)
    for kind in ("box", "game", "characters"):
        assert len(printed(campaign, kind, paper="letter", game=13).pages) == 1, kind
    cover, chart, *_rest = printed(campaign, "campaign").pages
    assert "Printed on" in cover.extract_text()
    assert "Sea lane" in chart.extract_text()
