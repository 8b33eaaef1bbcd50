"""The table says what a tap will do, why a card must wait, and what has happened."""

import re

import pytest

from campaign.table.bots import advice
from campaign.timeline import writer
from campaign.wording import words_for
from rules import season2
from rules.bots import Plan
from rules.bots.season2.reasons import TIDIES
from rules.kernel.facts import Fact
from rules.kernel.prompts import Answer
from tests.campaign.bots.nudging import accept, token
from tests.campaign.chat.chatting import Talker, plain
from tests.campaign.table.tapping import Seated
from tests.rules.classic import positions as classic
from tests.rules.season2.positions import campaign, seat, table

pytestmark = pytest.mark.django_db


def at(client, *args, **position):
    t = Seated(client, table(*args, **position).state)
    for key, name in (("c1", "Ada"), ("c2", "Ben")):
        t.campaign.characters.filter(key=key).update(name=name)
    return t


def at_classic(client, position):
    return Seated(client, position.state, title="classic")


def suggesting(t, monkeypatch, *steps):
    monkeypatch.setattr(advice, "plan_for", lambda *_: Plan(steps, TIDIES()))
    return t.post("play/suggest/")


def test_a_suggested_step_that_is_for_good_asks_first_and_keeps_the_plan(client, monkeypatch):
    t = at(client, hand="produce")
    step = next(each for each in t.view.prompt.answers if each.pick == "system-wide")
    suggesting(t, monkeypatch, step, Answer("drive", place="london"))
    assert 'id="confirm-title"' in accept(t).html
    assert not t.view.world.crossed
    accept(t, plan=token(t), confirmed="")
    assert t.view.world.crossed == {step.card: 1}
    assert "to London" in t.text


def test_suggested_events_are_ticked(client, monkeypatch):
    t = Seated(client, campaign(rationing=2).play(season2.StartGame(2)).state)
    while not (form := t.view.prompt.form) or not hasattr(form, "cards"):
        writer.play(t.campaign, t.view.prompt.answers[0])
    cards = tuple(card for card in form.cards if card not in t.view.prompt.answers[0].cards)[:2]
    suggesting(t, monkeypatch, Answer("choose", cards=cards))
    assert cards
    assert set(re.findall(r'value="([^"]+)" checked', t.html)) == set(cards)


@pytest.mark.parametrize(
    ("step", "sentence"),
    [
        (Answer("administrator", seat=1, place="cairo"), "Move Ben to Cairo (Administrator)"),
        (Answer("airlift", by=0, card="airlift"), "Play Airlift"),
        (Answer("choose", seat=1, place="cairo"), "Move Ben to Cairo"),
        (Answer("choose", place="cairo"), "Choose Cairo"),
        (Answer("discard", card="city:lagos:1"), "Discard the Lagos card"),
        (Answer("pick-up-supplies", count=2), "Pick up 2 supply cubes"),
        (Answer("deliver-supplies", place="cairo", count=2), "Deliver 2 supply cubes to Cairo"),
        (Answer("farmer", place="cairo", count=1), "Deliver 1 supply cube to Cairo (Farmer)"),
        (Answer("helmsman", place="cairo"), "Helmsman: go to Cairo"),
        (Answer("sail", place="cairo"), "Sail to Cairo"),
        (Answer("laborer"), "Use Laborer"),
    ],
)
def test_a_suggested_step_is_a_sentence(client, monkeypatch, step, sentence):
    assert f" {sentence} " in suggesting(at(client), monkeypatch, step).text


@pytest.mark.parametrize(
    ("step", "sentence"),
    [
        (Answer("treat", pick="blue"), "Treat the blue disease"),
        (Answer("go-to-station", place="lima"), "Report to a Station: go to Lima"),
    ],
)
def test_a_suggested_classic_step_is_a_sentence(client, monkeypatch, step, sentence):
    t = at_classic(client, classic.table())
    assert f" {sentence} " in suggesting(t, monkeypatch, step).text


def test_a_suggested_route_stops_where_a_job_puts_the_players_own_pawn(client, monkeypatch):
    steps = Answer("administrator", seat=0, place="cairo"), Answer("drive", place="istanbul")
    t = suggesting(at(client), monkeypatch, *steps)
    assert "2 Move Ada to Cairo (Administrator) 3 Drive/Ferry to Istanbul" in t.text


def test_one_quiet_night_drawn_with_an_epidemic_can_be_played_without_hold(client):
    t = at(client, deck="one-quiet-night epidemic").tap("verb=end-actions", confirmed="")
    assert "Infections are next" in t.text
    assert "there were no infections this turn" in t.tap("verb=one-quiet-night").text


def why(t, card):
    return plain("".join(re.findall(r'<p class="why">.*?</p>', t.get(f"explain/?card={card}"))))


def test_a_card_that_cannot_be_played_says_why(client):
    t = at(client, hand="team-bravo airlift", others=[seat(hand="produce")], stockpile=0)
    assert why(t, "team-bravo") == "The stockpile is empty."
    assert why(t, "airlift") == ""
    assert "Ben can play it only while taking actions" in why(t, t.view.seats[1].hand[0])
    assert "until the present card or choice" in why(t.tap("verb=airlift"), "team-bravo")


def test_a_classic_card_says_why_unless_it_is_hidden(client):
    t = at_classic(client, classic.table(hand="infection-rumor"))
    assert "just before the infections" in why(t, "event:infection-rumor")
    assert why(t, "event:forecast") == ""


def play_turns(t, turns):
    while t.view.turn <= turns:
        answers = t.view.prompt.answers
        making = [each for each in answers if each.verb in ("make-supplies", "pick-up-supplies")]
        writer.play(t.campaign, (making or answers)[-1] if t.view.actions else answers[0])


STOCKED = dict.fromkeys(
    ["lagos", "london", "cairo", "tripoli", "istanbul", "new-york", "washington"], 2
)
CITIES = "lagos london cairo tripoli istanbul " * 4


@pytest.fixture
def six_turns_in(client):
    t = at(client, players=4, supplies=STOCKED, deck=CITIES)
    play_turns(t, 6)
    return t


def test_the_log_holds_a_full_round_and_no_turn_without_its_heading(six_turns_in):
    log = six_turns_in.get("play/").partition('class="table-log"')[2].partition("</section>")[0]
    turns = [plain(turn) for turn in re.findall("<ul.*?</ul>", log, flags=re.DOTALL)]
    assert [turn.partition(":")[0] for turn in turns] == [f"Turn {n}" for n in (7, 6, 5, 4, 3)]


def test_a_newcomer_gets_a_summary_and_the_last_round(six_turns_in):
    told = plain(six_turns_in.get("play/missed/?after=0&lines"))
    assert "The game so far It is turn 7" in told
    assert "Build 3 supply centres: 0 of 3." in told
    assert "Epidemics so far: 0. Player cards left: 8." in told
    assert re.findall(r"Turn (\d):", told) == list("34567")
    assert "Turn 2:" in six_turns_in.get("play/missed/?after=0&lines&always")


def test_a_change_of_population_is_told_with_its_reason(client):
    fact = Fact(
        "population-shrank", {"place": "lagos", "before": 3, "number": 2, "why": ("had-plague",)}
    )
    said = words_for(at(client).campaign).say(fact)
    assert said == "Lagos shrank from 3 to 2. Plague was there at the end."


@pytest.mark.parametrize(
    ("cubes", "outcome"),
    [("lima:1:purple", "Purple cubes were still on the map"), ("", "has lost too")],
)
def test_a_bio_terrorist_games_result_says_why_and_what_was_held(client, cubes, outcome):
    terrorist = classic.seat("cairo", "tokyo")
    t = at_classic(client, classic.table(terrorist=terrorist, cubes=cubes, deck="paris"))
    t.tap("verb=end-actions", confirmed="")
    assert "The player deck ran out." in t.text
    assert outcome in t.text
    assert re.search("Bio-Terrorist was holding: .{0,20}Tokyo", t.text)


def accept_in_chat(t, *suggestion):
    talker = Talker(t.client, t.campaign)
    assert talker.suggest(*suggestion).status_code == 204
    fields = re.findall(r'name="(choice|aim)"\s+value="(.*?)"', talker.feed())
    t.post("play/move/", **{name: value.replace("&amp;", "&") for name, value in fields})
    assert talker.standing() == []
    return talker


@pytest.mark.parametrize(
    ("pawn", "place"), [(0, "chicago"), (0, "paris"), (1, "london"), (1, "atlanta")]
)
def test_the_dispatcher_is_not_asked_for_the_pawn_again(client, pawn, place):
    t = at_classic(client, classic.table(role="dispatcher", others=[classic.seat("paris")]))
    accept_in_chat(t, pawn, "", place)
    assert t.view.seats[pawn].place == place


def test_an_event_suggested_in_the_chat_is_played_with_its_pawn_and_place(client):
    for t in (at(client, hand="airlift"), at_classic(client, classic.table(hand="airlift"))):
        accept_in_chat(t, 1, "airlift", "cairo")
        assert (t.view.seats[1].place, t.view.seats[0].hand) == ("cairo", ())


def test_an_event_that_takes_no_place_is_suggested_without_one(client):
    t = at(client, others=[seat(hand="one-quiet-night")])
    talker = accept_in_chat(t, 0, "one-quiet-night", "cairo")
    assert talker.lines() == ["Host suggests playing “One Quiet Night”."]
    assert t.view.lasting == ("one-quiet-night",)
    assert talker.suggest(0, "airlift", "cairo").status_code == 422


def test_the_risk_panel_names_no_city_that_is_safe_this_turn(client):
    cities = [*STOCKED, "jacksonville", "sao-paulo"]
    t = at(client, supplies=dict.fromkeys(cities, 2) | {"lagos": 0}, deck=CITIES)
    assert re.findall(r"Plague in (\w+)", t.text) == ["Lagos"]  # two cards take two cubes at most
