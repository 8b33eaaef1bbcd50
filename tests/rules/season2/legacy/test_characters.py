"""The later jobs, abilities and scars."""

import pytest

from rules import season2
from tests.rules.season2.legacy.stages import asks, close, late, linked
from tests.rules.season2.positions import campaign, names, seat, table

MEN = "hollow-men"


def test_immunologist():
    t = late(hand="portable-lab", job="immunologist", stockpile=0).do("immunologist", cards="")
    assert (t.me.cubes, t.reserve, t.actions) == (1, 50, 3)
    assert t.do("immunologist", cards="portable-lab").me.cubes == 5


@pytest.mark.parametrize(("reserve", "allowed"), [(2, False), (3, True)])
def test_the_immunologists_lab_needs_4_cubes_from_reserve_and_stockpile_together(reserve, allowed):
    t = late(hand="portable-lab", job="immunologist", stockpile=1)
    t.state.reserve = reserve
    answers = season2.ask(t.state).answers
    assert any(each.verb == "immunologist" and each.cards for each in answers) == allowed


def test_scientist():
    t = late("lagos", job="scientist", infection_discards="lagos lagos cairo")
    assert names(t.offered("scientist", "card")) == ["lagos", "lagos"]
    assert (names(t.do("scientist").world.destroyed), t.actions) == (["lagos"], 4)
    assert not t.can("scientist")


def test_vector_control_expert():
    t = late("lagos", job="vector-control-expert").do("vector-control-expert")
    assert (t.pieces["shelter"], t.actions) == (("lagos",), 3)


def test_sanitation_officer():
    t = late(hand="airlift cairo", job="sanitation-officer", discards="lagos produce team-bravo")
    assert names(t.offered("sanitation-officer", "take")) == ["lagos", "produce"]
    assert (t.do("sanitation-officer", take="produce").hand(), t.actions) == (["produce"], 4)


def test_captain():
    t = late("lagos", "paris paris", job="captain")
    assert "kinshasa" not in t.offered("captain", "place")
    t.do("captain", place="cairo").do("captain", place="buenos-aires")
    assert (t.at(0), t.hand(), t.actions) == ("buenos-aires", [], 4)


def test_outrider():
    position = {"stickers": "outrider", "pieces": {"centre": "london"}}
    assert table("london", "london new-york washington", **position).can("recon")
    assert not table("london", "london london washington", **position).can("recon")


def test_facilitator():
    t = late(stickers="facilitator", others=[seat(hand="produce lagos")])
    assert (t.do("facilitator", card="produce").hand(), t.actions) == (["produce"], 3)
    assert not t.can("facilitator")


def test_foreman():
    assert late("lagos", stickers="foreman", cubes=2).do("supply-line").me.cubes == 1
    assert late("lagos", stickers="foreman", cubes=2).do("sea-lane").me.cubes == 0


def test_lookout():
    t = late("baghdad", stickers="lookout", discards="baghdad").do("lookout")
    assert (t.hand(), t.actions, t.tallies["search"]) == (["baghdad"], 5, 1)


def test_scout():
    assert table("washington", "london london london", stickers="scout").can("recon")


def test_smuggler():
    t = late(hand="lagos", stickers="smuggler", stockpile=0).do("smuggler")
    assert (t.supplies, t.reserve, t.hand(), t.actions) == ({"lagos": 1}, 50, [], 3)


def test_investigator():
    t = late(hand="airlift cairo", stickers="investigator", discards="lagos produce")
    assert names(t.offered("investigator", "take")) == ["lagos"]
    assert t.do("investigator", card="airlift").hand() == ["cairo", "lagos"]
    assert not t.can("investigator")


def test_soldier():
    def leaving():
        return late("lagos", "sao-paulo cairo", stickers="soldier", pieces={MEN: "lagos"}).do(
            "drive"
        )

    assert names(leaving().offered("discard", "card")) == ["sao-paulo"]
    assert leaving().do("discard").asking == "actions"
    assert leaving().do("decline").asking == "scratch"


def test_navigator():
    t = late("lagos", stickers="navigator disoriented").do("navigator", place="lima")
    assert (linked(t, "lagos", "lima", "lane"), t.actions, t.can("navigator")) == (True, 3, False)


def test_buying_an_ability_does_not_bring_the_warning_of_using_it():
    t = close(campaign(opened="door-29"), until=asks("spend"))
    assert t.can("navigator")
    assert "navigator" not in {answer.verb for answer in t.view().warnings}


def test_misinformation_specialist():
    pieces = {MEN: "lagos " + "kinshasa " * 3}
    t = late("lagos", stickers="misinformation-specialist", pieces=pieces)
    assert t.offered("misinformation-specialist", "to") == {"sao-paulo"}
    assert t.do("misinformation-specialist").count(MEN, "sao-paulo") == 1


def test_saboteur():
    t = late(hand="lagos", stickers="saboteur", pieces={MEN: "sao-paulo cairo haven-north"})
    assert t.offered("saboteur", "place") == {"sao-paulo"}
    assert (t.do("saboteur").pieces[MEN], t.hand()) == (("cairo", "haven-north"), [])


def test_rehab_nurse():
    box = {"box-six": ("city:lagos:1", "infection:cairo:1")}
    t = late(hand="airlift cairo", stickers="rehab-nurse", lists=box)
    assert t.offered("rehab-nurse", "take") == {"city:lagos:1"}
    assert (t.do("rehab-nurse").hand(), names(t.world.stored_cards)) == (["lagos"], ["cairo"])


def test_weak():
    t = late(stickers="weak", supplies={"haven-north": 5}, stockpile=0)
    assert (t.do("pick-up-supplies", count=5).me.cubes, t.stockpile) == (3, 2)


def test_impatient():
    assert names(late("baghdad", "baghdad", stickers="impatient").do("search").player_discard) == [
        "baghdad"
    ]


def test_exhausted():
    assert late("lagos", stickers="exhausted", cubes=3).do("supply-line").me.cubes == 0


def test_missing_the_sea():
    assert late("paris", stickers="missing-the-sea", begin=True).actions == 3
    assert late("london", stickers="missing-the-sea", begin=True).actions == 4


def test_embezzler():
    t = late(stickers="embezzler", stockpile=5).do("make-supplies")
    assert (t.me.cubes, t.stockpile, t.reserve) == (1, 3, 47)


def test_disoriented():
    assert late("lagos", stickers="disoriented", cubes=3).do("sea-lane").me.cubes == 0


def test_susceptible():
    t = late("kinshasa", stickers="susceptible", plague={"kinshasa": 1}, begin=True)
    assert t.reveal("blank blank").asking == "actions"
    t = late("lagos", stickers="susceptible", plague={"lagos": 1}, begin=True)
    assert t.reveal("blank").asking == "actions"


def test_fear_of_needles():
    assert not late("lagos", stickers="fear-of-needles", discards="lagos").can("inoculate")


def test_fear_of_flying():
    t = late(hand="produce", stickers="fear-of-flying").do("drive", place="haven-strait")
    assert t.do("shuttle-flight").do("discard").hand() == []
    assert t.do("shuttle-flight").asking == "actions"


def test_fear_of_flying_does_not_take_a_card_found_on_landing():
    t = table(opened="package-4 door-60", grid="haven-east-pacific", stickers="fear-of-flying")
    t.do("shuttle-flight", place="haven-east-pacific")
    assert (t.hand(), t.asking) == (["portable-lab"], "actions")


@pytest.mark.parametrize("verb", ["facilitator", "transmit"])
def test_a_card_changes_hands_only_if_the_other_player_agrees(verb):
    position = {"stickers": "facilitator", "pieces": {"tower": "cairo"}, "routine": False}
    t = late("cairo", "tripoli", others=[seat("cairo", "lagos")], **position).do(verb)
    assert (t.asking, t.prompt.seat) == ("consent", 1)
    t.do("refuse")
    assert (t.hand(0), t.hand(1), t.actions) == (["tripoli"], ["lagos"], 4)
