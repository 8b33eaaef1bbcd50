"""Every figure of a debrief follows from what happened."""

from collections import Counter

import pytest

from campaign.classic.title import TITLE
from campaign.debrief import analysis, honours, luck, stretches
from campaign.season2.title import TITLE as SEASON_2
from campaign.timeline import reader, writer
from rules import classic
from rules.bots import bot_for, win_chance
from rules.kernel.facts import Fact
from rules.season2 import tracker
from tests.campaign.classic.tables import started, state_of
from tests.campaign.debrief.playing import SIX_CARDS, end_turn, last_turns
from tests.campaign.season2.tracker.phones import tracked_game
from tests.campaign.table.tapping import Seated
from tests.rules.classic.positions import table as classic_table

pytestmark = pytest.mark.django_db


def luck_of(campaign):
    return luck.of_game(stretches.of_game(campaign, campaign.head.game), SEASON_2.criteria)


def test_two_of_six_cards_come_together_once_in_fifteen(client):
    t = last_turns(client, supplies=dict.fromkeys(SIX_CARDS.split(), 1))
    end_turn(t.campaign, "london cairo lagos lagos")
    found = luck_of(t.campaign)
    assert found.surprises == (luck.Surprise(1, "repeated", 1 / 15, "lagos", 2),)
    assert (found.harms, found.expected_harms) == (1, 1 / 15)  # no other city could get plague


def test_an_escape_is_luck_too(client):
    # Two of these four cards miss both of Lagos's in 1 of 6 ways.
    stocked = {"london": 1, "cairo": 1}
    t = last_turns(client, infection_deck="lagos lagos london cairo", supplies=stocked)
    end_turn(t.campaign, "london cairo london cairo")
    found = luck_of(t.campaign)
    assert found.surprises == (luck.Surprise(1, "spared", 1 / 6, "lagos"),)
    assert (found.harms, found.expected_harms) == (0, 5 / 6)


def test_a_chain_of_outbreaks_is_the_luck_of_its_first_card(client):
    state = classic_table(cubes="paris:3 london:3", deck="lima tokyo").state
    t = Seated(client, state, title="classic")
    end_turn(t.campaign, "lima tokyo paris sydney")
    found = luck.of_game(stretches.of_game(t.campaign, 1), TITLE.criteria)
    assert t.view.outbreaks == 2
    assert found.surprises == (luck.Surprise(1, "harmed", 2 / 48, "paris"),)
    assert (found.harms, found.expected_harms) == (1, 4 / 48)


def test_a_tracked_game_gets_its_luck_from_the_decks():
    campaign = tracked_game()
    pile = reader.seen_from(campaign).player_deck.piles[0]
    size = sum(pile.values())
    for tap in (tracker.DrewEpidemic(), *map(tracker.DrewInfection, ("cairo", "lagos", "london"))):
        writer.play(campaign, tap)
    found = luck_of(campaign)
    assert found.surprises == (luck.Surprise(1, "epidemic", 2 / size),)  # two cards, one epidemic
    assert not found.expected_harms  # the cubes are not known


def test_the_curve_is_the_live_chance_and_the_counts_are_those_of_the_log():
    campaign, bot, team = started(epidemics=7), bot_for("classic", "quick"), (0, 1)
    at_the_start, before_the_draw = {}, {}
    while not (view := classic.view(state_of(campaign), team)).result:
        step = bot.plan(view, team).steps[0]
        if view.turn:
            percent = min(99, max(1, round(100 * win_chance("classic", view))))
            at_the_start.setdefault(view.turn, percent)
            if step == stretches.END_ACTIONS:
                before_the_draw[view.turn] = percent
        writer.play(campaign, step)
    found = analysis.of_game(campaign, 1)
    swings = {(each.turn, each.kind): each for each in found.swings}
    assert len(at_the_start) > 3
    assert {turn: swings[turn, "actions"].before for turn in at_the_start} == at_the_start
    assert {turn: swings[turn, "cards"].before for turn in before_the_draw} == before_the_draw
    moved = found.moved_by("cards") + found.moved_by("actions")
    assert at_the_start[1] + moved == found.swings[-1].after == 100 * view.result.won
    sizes = sorted(abs(each.change) for each in found.swings)
    assert sorted(abs(each.change) for each in found.moments) == sizes[-3:]

    facts = [fact for entry in reader.game_log(campaign, 1) for fact in reader.facts_of(entry)]
    codes = Counter(fact.code for fact in facts)
    assert sum(each.epidemics for each in found.swings) == codes["epidemic"] > 0
    assert sum(each.objectives for each in found.swings) == len(view.result.cured)
    records = honours.records(facts, TITLE.criteria.deeds)
    assert sum(each.totals[honours.TURNS] for each in records) == view.result.turns
    assert analysis.stored(campaign, 1) == found


def did(code, who, **params):
    return Fact(code, {"who": who, **params})


def honoured(*facts):
    records = honours.records(facts, TITLE.criteria.deeds)
    return {each.who: (str(each.honour.honour), [*each.totals.values()]) for each in records}


def test_an_honour_goes_only_to_one_who_leads_in_it():
    assert honoured(
        did("cured", "medic"),
        did("treated", "medic", cubes=3),
        did("treated", "medic", cubes=2),
        did("treated", "scientist", cubes=4),
        did("travelled", "scientist"),
        did("turn-began", "researcher"),
        did("treated", "researcher", cubes=1),
    ) == {
        "medic": ("Discoverer", [1, 5]),
        "scientist": ("Farthest travelled", [4, 1]),
        "researcher": ("On watch", [1, 1]),
    }


def test_a_new_role_keeps_its_players_deeds():
    facts = did("cured", "medic"), did("reassigned", "medic", other="pilot"), did("cured", "pilot")
    assert honoured(*facts) == {"pilot": ("Discoverer", [2])}


def test_the_bio_terrorist_is_honoured_for_their_own_cubes_alone():
    facts = [Fact("hostile-turn-began", {"who": "villain"})]
    facts += [Fact("infected", {"cause": cause, "cubes": 3}) for cause in ("epidemic", "villain")]
    (record,) = honours.records(facts, TITLE.criteria.deeds)
    assert (record.honour.honour, record.totals[record.honour]) == ("Public enemy", 3)
