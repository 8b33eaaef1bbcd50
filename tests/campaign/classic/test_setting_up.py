import pytest
from django.urls import reverse

from campaign.classic.setting_up import settings_of
from campaign.models import Campaign
from campaign.timeline import writer
from rules import classic
from rules.kernel.verbs import CARRY_ON
from tests.campaign.classic.tables import FORM, play_at_random, started, state_of
from tests.campaign.seating.sitting import Person


def url(name, campaign, *more):
    return reverse(name, args=(campaign.pk, *more))


def give_up(campaign):
    writer.play(campaign, classic.Abandon())
    writer.play(campaign, CARRY_ON)


def test_one_form_leads_to_the_first_turn(client):
    sent = FORM | {"epidemics": 6, "seats": 3, "player_1": "Ben", "modules": ["mutation"]}
    reply = client.post(reverse("new-classic"), sent, follow=True)
    campaign = Campaign.objects.get()
    assert reply.redirect_chain[-1][0] == url("table", campaign)
    state = state_of(campaign)
    assert (state.turn.number, len(state.seats), state.supply["purple"]) == (1, 3, 12)
    assert "6 epidemics" in reply.text
    assert campaign.games.get().players == ["", "Ben", ""]


def test_sending_it_twice_makes_one_table(client):
    for _tap in range(2):
        client.post(reverse("new-classic"), FORM | {"token": "same"})
    assert Campaign.objects.get().games.count() == 1


@pytest.mark.parametrize(
    ("modules", "seats", "reason"),
    [
        (["superbug"], 2, "Superbug can only be played with Quarantines."),
        (["mutation", "bio-terrorist"], 3, "cannot be played together with"),
        (["bio-terrorist"], 2, "Bio-Terrorist"),
    ],
)
def test_what_the_books_forbid_is_explained_and_kept(client, modules, seats, reason):
    sent = FORM | {"modules": modules, "seats": seats, "player_0": "Ada"}
    reply = client.post(reverse("new-classic"), sent)
    assert any(reason in error for error in reply.context["form"].errors["modules"])
    assert 'value="Ada"' in reply.text
    assert not Campaign.objects.exists()


def test_a_rematch_is_the_same_deal_and_a_new_deal_is_not(client):
    campaign = started()
    first = state_of(campaign)
    play_at_random(campaign, 6)
    give_up(campaign)
    for _tap in range(2):
        client.post(url("classic-rematch", campaign), {"game": 1})
    again = state_of(campaign)
    assert again.games_begun == 2
    assert (again.roles, again.seats, again.cubes) == (first.roles, first.seats, first.cubes)
    assert campaign.games.last().players == ["Ada", "Ben"]
    give_up(campaign)
    client.post(url("classic-set-up", campaign), FORM)
    assert state_of(campaign).cubes != first.cubes


@pytest.mark.usefixtures("lan")
def test_the_lobby_counts_the_players_and_says_what_the_challenge_needs(owner):
    owner.post(reverse("new-classic"), FORM | {"modules": ["bio-terrorist"], "apart": ""})
    campaign = Campaign.objects.get()
    host, sam, kim = Person(owner, campaign), *(Person.joining(campaign, n) for n in ("Sam", "Kim"))
    assert "Whoever has the last seat is the Bio-Terrorist." in sam.arrange(take=1).text
    sam.arrange(ready="on")
    host.arrange(start="new-deal")
    assert not campaign.under_way
    kim.arrange(take=4).arrange(ready="on")
    host.arrange(start="new-deal")
    assert state_of(campaign).hostile == 2
    assert campaign.seats.get(number=2).member.name == "Kim"


def test_an_owner_enters_the_links_of_their_own_board(client):
    campaign = started(modules=("hinterlands",))
    assert "house choice" in client.get(url("table", campaign)).text
    give_up(campaign)
    links = {"blue": ["essen"], "yellow": ["lagos"], "black": ["cairo"], "red": ["osaka"]}
    refused = client.post(url("classic-links", campaign), links | {"red": []})
    assert "Tick at least one city." in refused.text
    client.post(url("classic-links", campaign), links)
    client.post(url("classic-set-up", campaign), FORM | {"modules": ["hinterlands"]})
    assert {city for city, _space in state_of(campaign).extra_links} == {
        *("essen", "lagos", "cairo", "osaka")
    }
    assert "house choice" not in client.get(url("table", campaign)).text
    client.post(url("classic-links", campaign), {"reset": ""})
    campaign.refresh_from_db()
    assert settings_of(campaign).hinterlands_links == ()


def test_each_title_keeps_to_its_own_pages(client):
    table, campaign = started(), writer.create("A year")
    assert client.get(url("overview", table)).url == url("classic", table)
    assert client.get(url("calendar", table)).status_code == 404
    assert client.post(url("start-game", table)).status_code == 404
    assert client.get(url("classic", campaign)).status_code == 404
    assert "Classic Pandemic" in client.get("/").text
