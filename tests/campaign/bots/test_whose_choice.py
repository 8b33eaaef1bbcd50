"""What bots decide, what is left to people, and taking moves back."""

from tests.campaign.bots.nudging import BOT_FIRST, drive, plan_with
from tests.rules.season2.positions import HOME, seat, table

QUIET = {"deck": "london london cairo cairo", "supplies": {"lagos": 3}}
QUIET["infection_deck"] = "lagos lagos lagos"


def events_of(view, seats):
    return [answer for answer in view.prompt.answers if answer.by in seats][:1]


def test_people_cannot_move_for_a_bot_or_play_its_event(at):
    t = at(bots=BOT_FIRST)
    assert "Quick bot is playing" in t.text
    assert "That is for a bot to decide" in t.tap("place=london").text
    t = at(others=[seat(hand="one-quiet-night")]).tap("card=one-quiet-night&verb=one-quiet-night")
    assert (t.status, t.view.lasting) == (409, ())


def test_a_bot_agrees_at_once(at):
    t = at("lagos", "london", job="instructor", others=[seat("lagos")]).tap("verb=instructor")
    assert (len(t.view.seats[1].hand), t.view.actions_left) == (1, 3)


def test_a_bot_asks_before_it_hands_over_a_card_and_takes_no_for_an_answer(at, monkeypatch):
    def give(view, seats):
        return [a for a in view.prompt.answers if a.verb == "instructor"][:1] or [drive("london")]

    plan_with(monkeypatch, give)
    t = at(HOME, "london", job="instructor", bots=BOT_FIRST).wait_for_bots()
    assert "wants to give the London card to" in t.text
    t.tap("verb=refuse").nudge()
    assert (t.view.seats[0].place, t.view.seats[1].hand) == ("london", ())


def test_a_bot_discards_for_itself(at):
    hand = "london london cairo cairo lagos lagos istanbul"
    t = at(hand=hand, actions=0, bots=BOT_FIRST, deck="tripoli tripoli tripoli").wait_for_bots()
    assert (t.view.active, len(t.view.seats[0].hand)) == (1, 7)


def test_a_bot_keeps_its_event_until_a_person_has_spent_their_actions(at, monkeypatch):
    plan_with(monkeypatch, events_of)
    t = at(others=[seat(hand="one-quiet-night")], actions=1)
    assert (t.nudge(), t.view.lasting) == (204, ())
    t.tap("place=london").wait_for_bots()
    assert (t.view.lasting, t.view.active) == (("one-quiet-night",), 0)


def test_a_window_waits_for_a_bot_and_is_passed_if_it_has_nothing_to_play(at, monkeypatch):
    plan_with(monkeypatch, lambda view, seats: None)
    t = at(others=[seat(hand="one-quiet-night")], actions=0, **QUIET).tap("verb=end-actions")
    assert (t.view.active, t.view.infection_discard) == (0, ())
    assert t.tap("verb=carry-on").status == 409
    while t.view.active == 0:
        assert t.nudge() == 200
    assert t.view.supplies["lagos"] == 1


def test_hold_makes_a_bot_wait_for_someone_with_an_event(at):
    t = at(others=[seat(hand="one-quiet-night")], bots=BOT_FIRST).post("play/switch/", hold="on")
    assert "Let the bot go on" in t.text
    assert (t.nudge(), t.nudge(urged="on"), t.nudge()) == (204, 200, 204)


def _exposed():
    return table("london", job="farmer", plague={"london": 1}, begin=True)


def test_a_scar_is_chosen_by_people_if_there_are_any(at):
    state = _exposed().reveal("scar").state
    t = at(state=state, bots=BOT_FIRST)
    assert t.nudge() == 204
    assert "you choose for the bot" in t.look().text
    t.tap("pick=xenophobia").tap("pick=free-slot")
    assert "xenophobia" in t.view.world.character(t.view.seats[0].character).stickers
    assert at(state=state, bots=("quick", "quick")).nudge() == 200


def test_a_real_box_is_scratched_by_a_person(at):
    t = at(state=_exposed().state, bots=("quick", "quick"), has_box=True)
    assert t.nudge() == 204
    assert t.tap("verb=reveal&card=blank").view.actions_left == 4


def test_undo_goes_back_to_the_last_move_of_a_person(at, monkeypatch):
    plan_with(monkeypatch, lambda view, seats: [drive("london"), drive(HOME)])
    t = at(actions=1, **QUIET).tap("place=london").tap("verb=end-actions")
    t.nudge()
    t.nudge()
    assert (t.view.active, t.view.actions_left) == (1, 2)
    t.undo(confirmed="")
    assert (t.view.active, t.view.actions_left, t.nudge()) == (0, 0, 204)
    assert t.undo().view.seats[0].place == HOME


def test_after_an_undo_in_its_turn_a_bot_waits_to_be_told(at, monkeypatch):
    plan_with(monkeypatch, lambda view, seats: [drive("london")])
    t = at(bots=BOT_FIRST)
    t.nudge()
    assert "Let the bot go on" in t.undo().text
    assert (t.nudge(), t.view.actions_left) == (204, 4)
    assert (t.nudge(urged="on"), t.view.actions_left) == (200, 3)


def test_a_refusal_still_holds_after_a_long_round(at, monkeypatch):
    def give(view, seats):
        asking = [a for a in view.prompt.answers if "london" in a.card and a.seat == 1]
        there = "london" if view.seats[view.active].place == HOME else HOME
        moving = [drive(there)] if view.actions_left else [view.prompt.answers[-1]]
        return asking[:1] or moving

    plan_with(monkeypatch, give)
    cards = {"deck": "cairo cairo cairo lagos lagos lagos istanbul istanbul tripoli tripoli"}
    bots, supplies = ("quick", "", "quick", "quick"), dict.fromkeys(table().world.grid_cities, 3)
    t = at(HOME, "london", job="instructor", players=4, bots=bots, supplies=supplies, **cards)
    t.wait_for_bots().tap("verb=refuse").wait_for_bots()
    for place in ("london", HOME) * 2:
        t.tap(f"place={place}")
    t.tap("verb=end-actions").wait_for_bots()
    assert (t.view.turn, t.view.prompt.text.code) == (6, "actions")
