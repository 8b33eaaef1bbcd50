"""Whatever one seat alone knows stays off every other seat's pages."""

import re

import pytest
from django.urls import reverse

from campaign.models import Role
from campaign.table.draft import spell_out
from campaign.timeline import writer
from rules import classic
from rules.kernel.prompts import Answer
from tests.campaign.chat.chatting import Talker
from tests.campaign.classic.tables import play_at_random, seated, started, state_of
from tests.campaign.seating.sitting import Person

PAGES = (
    *("play/", "play/follow/?revision=0", "play/missed/?after=0&lines&always", "seats/"),
    *("chat/", "chat/pawns/", "classic/", "classic/games/1/", "reports/preview/"),
    *("explain/?seat=2", "explain/?pile=infection", "explain/?pile=player", "explain/?risk=all"),
    *("explain/?place=lima", "explain/?place=osaka", "play/menu/"),
)


def hostile_turn(state):
    return classic.ask(state).seat == state.hostile


def with_terrorist(place):
    campaign = started(("Ada", "Ben", "Cy"), modules=("bio-terrorist",))
    while not (state := state_of(campaign)).at(2):
        answers = classic.ask(state).answers
        writer.play(campaign, next((a for a in answers if a.place == place), answers[0]))
    play_at_random(campaign, until=hostile_turn)
    return campaign


def everything(person):
    """All that a person can fetch, less what differs between any two tables."""
    text = "\n".join(person.get(path) for path in PAGES)
    return re.sub(
        r'campaigns/\d+|data-(seen|room|person|reader)="[^"]*"|\w{64}|'
        r'name="(to|request)" value="\d+"',
        "",
        text,
    ).split("<")


@pytest.mark.usefixtures("lan")
def test_the_team_gets_the_same_pages_wherever_the_terrorist_goes(owner):
    seen = []
    for start, then in (("lima", "santiago"), ("osaka", "taipei")):
        campaign = with_terrorist(start)
        ada, _ben, cy = seated(campaign, owner, "Ben", "Cy")
        watcher = Person.joining(campaign, "Dee", Role.SPECTATOR)
        assert cy.tap(f"place={then}").status == 200
        assert state_of(campaign).at(2) == then
        ada.undo()  # asks the table, and lists what would be taken back
        seen.append([everything(each) for each in (cy, ada, watcher)])
    (hers, *others), (his, *others_again) = seen
    assert hers != his
    for pages, again in zip(others, others_again, strict=True):
        assert [pair for pair in zip(pages, again, strict=True) if pair[0] != pair[1]] == []


@pytest.mark.usefixtures("lan")
def test_asking_for_the_secrets_does_not_show_them_to_a_team_seat(owner):
    campaign = with_terrorist("lima")
    ada, _ben, _cy = seated(campaign, owner, "Ben", "Cy")
    ada.post("play/move/", choice="place=santiago", unveiled="")
    assert (ada.status, ada.lit, state_of(campaign).at(2)) == (409, set(), "lima")
    assert "Whereabouts unknown" in ada.text


@pytest.mark.usefixtures("lan")
def test_the_teams_question_is_not_the_terrorists_turn(owner):
    campaign = started(("Ada", "Ben", "Cy"), modules=("bio-terrorist",))
    assert classic.ask(state_of(campaign)).seat is None  # who takes the first turn
    ada, _ben, cy = seated(campaign, owner, "Ben", "Cy")
    assert "Decide together" in ada.look().text
    assert "Waiting for the team" in cy.look().text
    assert ("data-my-turn" in ada.html, "data-my-turn" in cy.html) == (True, False)


@pytest.mark.usefixtures("lan")
def test_the_team_sees_who_is_who_before_it_chooses_who_starts(owner):
    campaign = started(("Ada", "Ben", "Cy"), modules=("bio-terrorist",))
    ada, _ben, _cy = seated(campaign, owner, "Ben", "Cy")
    sheet = ada.look().html.partition('class="table-sheet"')[2].partition("sheet-foot")[0]
    mine, _other, hostile = (seat.hand for seat in state_of(campaign).seats)
    assert " (you)</p>" in sheet
    assert ": Ben" in sheet
    assert [card for card in (*mine, *hostile) if f'"card={card}"' in sheet] == list(mine)


@pytest.mark.usefixtures("lan")
def test_only_the_team_can_hold_the_game_for_an_event(owner):
    ada, _ben, cy = seated(with_terrorist("lima"), owner, "Ben", "Cy")
    assert ['id="hold"' in each.look().html for each in (ada, cy)] == [True, False]


@pytest.mark.usefixtures("lan")
def test_a_suggestion_says_nothing_of_a_hidden_hand(owner):
    campaign = started(open_hands=False)
    play_at_random(campaign, until=lambda state: state.turn.number)
    people = [Talker(each.client, campaign) for each in seated(campaign, owner, "Ben")]
    active = state_of(campaign).turn.seat
    people[1 - active].suggest(active, "", "chicago")
    assert people[active].standing()[0].endswith("Accept")
    assert people[1 - active].standing()[0].endswith("whether it can be played.")


def test_one_screen_is_passed_on_and_back(client):
    campaign = with_terrorist("lima")
    screen, address = Person(client, campaign), reverse("table", args=(campaign.pk,))
    assert "Pass the device to the Bio-Terrorist" in screen.look().text
    assert (screen.lit, screen.tap("place=santiago").status) == (set(), 409)
    assert "Whereabouts unknown" in screen.look("play/?unveiled").text  # as after a reload
    screen.html = client.get(f"{address}?unveiled", headers={"HX-Request": "true"}).text
    assert "santiago" in screen.lit
    assert 'name="unveiled"' in screen.html
    screen.tap("place=santiago", unveiled="")
    while hostile_turn(state := state_of(campaign)):
        screen.tap(spell_out(classic.ask(state).answers[-1]), unveiled="", confirmed="")
    assert "Hide your secrets" in screen.text
    assert "Santiago" not in screen.look().text.split("Whereabouts unknown")[1]


@pytest.mark.usefixtures("lan")
def test_hidden_hands_are_dealt_face_down_to_the_others(owner):
    campaign = started(open_hands=False, base_only=True)
    ada, ben = seated(campaign, owner, "Ben")
    state = state_of(campaign)
    for reader, other in ((ada, 1), (ben, 0)):
        page = reader.look().html
        for card in state.seats[other].hand:
            assert (card in page) == (card in state.shown)
        assert "Hidden card" in page


@pytest.mark.parametrize("chosen", [{"modules": ("bio-terrorist",)}, {"open_hands": False}])
def test_no_backup_can_be_had_until_the_secrets_are_out(client, chosen):
    campaign = started(("Ada", "Ben", "Cy"), **chosen)
    address = reverse("download-backup", args=(campaign.pk,))
    assert "Finish the game first." in client.get(address, follow=True).text
    writer.play(campaign, classic.Abandon())
    writer.play(campaign, Answer("carry-on"))
    assert client.get(address)["Content-Type"] == "application/zip"


@pytest.mark.usefixtures("lan")
def test_the_terrorist_has_no_say_in_the_teams_choices(owner):
    campaign = started(("Ada", "Ben", "Cy"), modules=("bio-terrorist",))
    _ada, ben, cy = seated(campaign, owner, "Ben", "Cy")
    play_at_random(campaign, until=lambda state: classic.ask(state).text.code == "who-starts")
    assert cy.tap("seat=1").status == 409
    assert ben.tap("seat=1").status == 200
    assert state_of(campaign).turn.seat == 1
