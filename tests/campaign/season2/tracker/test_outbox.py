"""What a phone has queued is applied once and in order, and any doubt is put to its holder."""

import json
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from campaign.season2.storage import snapshots
from campaign.season2.tracker.outbox.delivery import AT_ONCE
from campaign.season2.tracker.taps import TAPS
from campaign.timeline import writer
from rules.season2 import GameResult, tracker
from rules.season2.records import SetPopulations
from tests.campaign.people.joining.joining import join
from tests.campaign.season2.browsing.visiting import url, visit
from tests.campaign.season2.tracker.phones import Phone, tracked_game

BLANK = {"what": "exposed", "who": "c1", "symbol": "blank"}
WEEK = 7 * 24 * 60 * 60


@pytest.fixture
def game(db):
    return tracked_game()


@pytest.fixture
def mine(client, game):
    return Phone(client, game)


@pytest.fixture
def theirs(client, game):
    return Phone(client, game)


def drawn(game):
    """Since the set-up."""
    return " ".join(map(tracker.kind_of, snapshots.view_of(game).infection_discard[9:]))


def scratched(game):
    return snapshots.world_of(game).character("c1").scratched


def test_taps_are_applied_in_order(game, mine):
    assert not mine.tap("new-york lagos sao-paulo").send().waiting
    assert (drawn(game), snapshots.view_of(game).turn) == ("new-york lagos sao-paulo", 2)


def test_a_reply_that_was_lost_doubles_nothing(game, mine):
    mine.tap("new-york lagos undo").add("Blank", BLANK).post()
    assert not mine.tap("sao-paulo").send().waiting
    assert (drawn(game), scratched(game)) == ("new-york sao-paulo", ("blank",))


def test_a_long_queue_takes_several_requests(game, mine):
    assert len(mine.tap("lagos undo " * (AT_ONCE // 2) + "tripoli").send().waiting) == 1
    assert (mine.send().waiting, drawn(game)) == ([], "tripoli")


def test_phones_that_take_turns_are_not_asked(game, mine, theirs):
    theirs.tap("lagos").send()
    assert not mine.look().tap("tripoli").send().waiting
    theirs.add("Blank", BLANK).send()
    assert not mine.tap("istanbul").send().waiting
    assert drawn(game) == "lagos tripoli istanbul"


def test_a_card_that_another_phone_has_just_entered_is_asked_about(game, mine, theirs):
    theirs.tap("tripoli").send()
    assert "Another phone was tracking too" in mine.look().tap("tripoli").send().question
    assert (mine.answer("once").waiting, drawn(game)) == ([], "tripoli")

    theirs.look().tap("new-york").send()
    game.entries.update(at=timezone.now() - timedelta(minutes=1))
    assert not mine.look().tap("new-york").send().waiting
    assert drawn(game) == "tripoli new-york new-york"


@pytest.mark.parametrize(
    ("there", "here", "answer", "result"),
    [
        ("lagos tripoli", "lagos tripoli", "once", "lagos tripoli"),
        ("lagos tripoli", "lagos tripoli istanbul", "once", "lagos tripoli istanbul"),
        ("lagos tripoli istanbul", "lagos", "once", "lagos tripoli istanbul"),
        ("lagos tripoli", "tripoli istanbul", "once", "lagos tripoli istanbul"),
        ("tripoli", "tripoli", "keep", "tripoli tripoli"),
        ("lagos", "tripoli istanbul", "keep", "lagos tripoli istanbul"),
        ("lagos", "tripoli istanbul", "drop", "lagos"),
        ("lagos tripoli", "tripoli lagos tripoli", "instead", "tripoli lagos tripoli"),
        ("lagos new-york", "tripoli istanbul", "instead", "tripoli istanbul"),
    ],
)
def test_draws_from_two_phones_are_shown_side_by_side(
    game, mine, theirs, there, here, answer, result
):
    theirs.tap(there).send()
    mine.tap(here).send()
    assert drawn(game) == there
    assert (
        f"Entered elsewhere {there.title().replace('-', ' ')} On this phone {here}" in mine.question
    )
    assert (mine.answer(answer).waiting, drawn(game)) == ([], result)
    assert not mine.tap("sao-paulo").send().waiting  # from a page that has not been redrawn yet


def test_an_answer_lapses_when_either_side_goes_on(game, mine, theirs):
    theirs.tap("lagos").send()
    mine.tap("tripoli").send().tap("istanbul")
    assert len(mine.answer("drop").waiting) == 2
    theirs.tap("new-york").send()
    assert len(mine.answer("instead").waiting) == 2
    assert drawn(game) == "lagos new-york"


def test_an_undo_elsewhere_is_asked_about_unless_it_leaves_things_as_they_were(game, mine, theirs):
    theirs.tap("lagos undo").send()
    assert not mine.tap("tripoli").send().waiting
    theirs.look().tap("undo").send()
    assert "An earlier tap was undone there" in mine.tap("istanbul").send().question


def test_undo_asks_before_it_takes_back_what_this_phone_never_showed(game, mine, theirs):
    theirs.add("Blank", BLANK).send()
    assert "scratched exposure box 1" in mine.tap("undo").send().question
    assert (mine.answer("drop").waiting, scratched(game)) == ([], ("blank",))


def test_undoing_a_tap_that_was_left_out_takes_back_no_other(game, mine):
    mine.tap("lagos atlantis").tap("undo", undoes=mine.waiting[-1]["id"]).send()
    assert "no such infection card" in mine.question
    assert (mine.answer("drop").waiting, drawn(game)) == ([], "lagos")


@pytest.mark.parametrize(("answer", "boxes"), [("drop", 1), ("keep", 2)])
def test_one_exposure_from_two_phones(game, mine, theirs, answer, boxes):
    theirs.add("Blank", BLANK).send()
    assert not mine.add("Other", BLANK | {"who": "c2"}).send().waiting
    assert "Is this recorded already?" in mine.add("Blank", BLANK).send().question
    assert (mine.answer(answer).waiting, len(scratched(game))) == ([], boxes)


def test_two_exposures_from_one_phone(game, mine):
    assert not mine.add("Blank", BLANK).add("Blank", BLANK).send().waiting
    assert scratched(game) == ("blank", "blank")


@pytest.mark.parametrize(("answer", "result"), [("keep", "lagos tripoli cairo"), ("drop", "cairo")])
def test_a_queue_that_is_a_week_old(game, mine, answer, result):
    mine.tap("lagos tripoli", age=WEEK).tap("cairo").send()
    assert ("more than a day" in mine.question, drawn(game)) == (True, "")
    assert (mine.answer(answer).waiting, drawn(game)) == ([], result)


def test_a_campaign_that_was_put_back_meanwhile(game, mine):
    assert "earlier state" in mine.tap("lagos", seen=game.revision + 9).send().question


@pytest.mark.parametrize("next_game", [False, True])
def test_a_game_that_was_closed_meanwhile(game, mine, next_game):
    mine.tap("lagos").add("Blank", BLANK)
    writer.play(game, tracker.FinishTracking(GameResult(False)))
    if next_game:
        while game.under_way:
            writer.play(game, snapshots.view_of(game).prompt.answers[-1])
        tracked_game(game)
    assert "That game is over" in mine.send().question
    assert (mine.answer("keep").waiting, drawn(game), scratched(game)) == ([], "", ("blank",))


def test_another_persons_entries_are_not_taken(game, settings):
    settings.LAN = True
    sam = join(game, "Sam")
    assert Phone(sam, game, "owner").tap("lagos").post().status_code == 403
    assert Phone(Client(), game).tap("lagos").post().status_code == 403
    Phone(sam, game, f"member-{game.members.get().pk}").tap("tripoli").send()
    assert (drawn(game), game.head.actor) == ("tripoli", "Sam")


def populations(phone, **numbers):
    values = visit(phone.client, "record-populations", phone.campaign).values
    page = url("record-populations", phone.campaign)
    return phone.add("Populations", values | numbers, page=page)


def test_a_record_page_is_applied_in_its_turn_and_once(game, mine):
    populations(mine.tap("lagos"), cairo=5).tap("tripoli").post()
    commands = [entry.command for entry in game.entries.all()][-3:]
    assert commands == ["drew-infection", "hand-populations", "drew-infection"]
    writer.play(game, SetPopulations({"cairo": 3}))  # as the form saw it
    assert (mine.send().waiting, snapshots.world_of(game).population["cairo"]) == ([], 3)


def test_a_record_page_with_a_question_holds_up_what_follows(game, mine):
    populations(mine, cairo=5).tap("lagos")
    writer.play(game, SetPopulations({"cairo": 1}))
    (page,) = mine.send().reply["pages"].values()
    assert ("Cairo is now: 1" in page, drawn(game)) == (True, "")
    assert (mine.answer("drop").waiting, drawn(game)) == ([], "lagos")


def test_only_this_campaigns_record_pages_are_posted_to(game, mine):
    other = writer.create("Other")
    for page in (url("delete-campaign", game), url("record-populations", other), "//[", "/x/"):
        assert "is gone" in mine.add("Form", {}, page=page).send().question
        mine.answer("drop")


@pytest.mark.parametrize("bad", ["", "nowhere", "a\0b", "-1", "9" * 30, "lagos", "lane"])
def test_a_bad_tap_is_refused_with_a_reason_and_changes_nothing(db, client, bad):
    game = tracked_game(cubes=True)
    view, phone, revision = snapshots.view_of(game), Phone(client, game), game.revision
    for what in {*TAPS, "unknown"} - {"stop", "less", "infection", "epidemic", "cubes"}:
        fields = dict.fromkeys(TAPS[what]({}, view).fields if what in TAPS else (), bad)
        assert "cannot be recorded" in phone.add(what, fields | {"what": what}).send().question
        phone.answer("drop")
    assert game.revision == revision


@pytest.mark.parametrize("batch", ["", "[]", json.dumps({"outbox": "A B", "items": []})])
def test_a_malformed_batch(client, game, batch):
    assert client.post(url("outbox", game), {"batch": batch}).status_code == 400


def test_cubes_are_set_only_where_they_were_touched(db, client):
    game = tracked_game(cubes=True)
    phone = Phone(client, game).tap("new-york")
    phone.add("Cubes", {"what": "cubes", "supplies/lagos": 4}).send()
    supplies = snapshots.view_of(game).supplies
    assert (supplies["lagos"], supplies["new-york"]) == (4, 2)
