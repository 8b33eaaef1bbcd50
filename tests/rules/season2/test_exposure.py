from rules.kernel.prompts import Scratch
from rules.season2 import Dealer
from tests.rules.season2.positions import HOME, Table, campaign, seat, table

HAVENS = {"haven-north", "haven-strait", "haven-equator"}


def exposed(**position):
    return table("new-york", plague={"new-york": 2}, begin=True, **position)


def test_tom_is_exposed_once_by_two_cubes_and_takes_a_scar():
    t = exposed(job="administrator", scratched="blank")
    assert t.prompt.box == 1
    assert len(t.reveal("scar").offered("choose", "pick")) == 9
    t.choose(pick="xenophobia").choose(pick="free-slot")
    assert t.character().stickers == ("administrator", "xenophobia")
    assert (t.character().scratched, t.asking, t.actions) == (("blank", "scar"), "actions", 4)
    assert "xenophobia" not in t.world.stickers


def test_a_blank_box_does_nothing():
    t = exposed(job="farmer").reveal("blank")
    assert (t.character().stickers, t.actions) == (("farmer",), 4)


def test_passing_through_plague_and_the_prologue_expose_nobody():
    t = table(plague={"london": 1}).do("drive", place="london").do("drive", place=HOME)
    assert (t.asking, exposed(month="prologue").asking) == ("actions", "actions")


def test_a_scar_may_cover_a_job_or_ability_but_never_a_scar():
    t = exposed(job="administrator", stickers="runner hoarder").reveal("scar")
    assert not t.can("choose", pick="hoarder")
    assert t.choose(pick="obsessed").offered("choose", "pick") == {
        "free-slot",
        "administrator",
        "runner",
    }
    t.choose(pick="administrator")
    assert t.character().stickers == ("obsessed", "runner", "hoarder")
    assert not t.can("administrator")


def test_a_full_card_must_cover_something():
    t = exposed(job="farmer", stickers="hoarder obsessed regretful insomniac").reveal("scar")
    assert t.choose().offered("choose", "pick") == {"farmer"}


def test_a_scar_with_no_slot_or_no_sticker_left_has_no_effect():
    five = "hoarder obsessed regretful insomniac fastidious"
    assert exposed(stickers=five).reveal("scar").told("no-scar")
    rest = seat(stickers="xenophobia overcautious bacillophobic demoralized")
    assert exposed(others=[seat(stickers=five), rest]).reveal("scar").told("no-scar")


def test_death_costs_hand_cubes_and_actions_and_the_replacement_draws_and_infects():
    t = exposed(hand="lagos cairo", cubes=3, stockpile=0, supplies={HOME: 1}).reveal("skull")
    dead = t.world.character("c1")
    assert (dead.fate, dead.died_at) == ("died", "new-york")
    assert (t.hand(), len(t.player_discard), t.stockpile) == ([], 2, 3)
    assert t.offered("choose", "who") == {"c3", "c4", "c5"}
    t.choose(who="c4")
    assert (t.me.place, [answer.verb for answer in t.prompt.answers]) == (HOME, ["end-actions"])
    t.end_turn("cairo cairo", "lagos london")
    assert (t.hand(), t.incidents, t.turn.seat, t.actions) == (["cairo", "cairo"], 4, 1, 4)


def test_a_haven_worker_stands_in_when_no_character_is_left():
    t = exposed(players=4)
    t.state.world = t.world.change_character("c5", fate="died")
    assert t.reveal("skull").offered("choose", "place") == HAVENS
    t.choose(place="haven-strait")
    assert (t.me.place, t.character(), t.actions) == ("haven-strait", None, 0)


def test_an_exposed_haven_worker_loses_hand_and_actions_keeps_cubes_and_restarts_at_a_haven():
    t = exposed(job="haven-worker", hand="lagos", cubes=2, supplies={"lagos": 3})
    assert (t.hand(), t.me.cubes, t.actions) == ([], 2, 0)
    t.end_turn("cairo cairo", "lagos lagos").end_turn("cairo cairo", "lagos london")
    assert t.offered("choose", "place") == HAVENS
    t.choose(place="haven-equator")
    assert (t.me.place, t.actions, len(t.told("exposed"))) == ("haven-equator", 4, 1)


def tracks(secret, t: Table):
    dealer, found = Dealer(secret), []
    for character in t.world.characters:
        boxes = [dealer(t.state, Scratch(character.id, box, ())).card for box in range(7)]
        found.append("".join({"blank": "-", "scar": "S", "skull": "X"}[box] for box in boxes))
    return [track[: track.index("X") + 1] for track in found]


def test_each_character_gets_a_different_one_of_the_ten_printed_tracks_for_good():
    printed = "S--SX S-S-X S-S-SX --SSX S-S-S-X -S-S-X -S-X -SS-X --SS-X -S--SSX"
    first, later = campaign(), campaign(games_begun=7)
    dealt = [tracks(str(secret), first) for secret in range(60)]
    assert all(len(set(crew)) == 5 for crew in dealt)
    assert {crew[0] for crew in dealt} == set(printed.split())
    assert tracks("0", later) == dealt[0]
