import re

from campaign.season2 import starting
from campaign.timeline import writer
from rules.season2 import records
from tests.campaign.season2.browsing.visiting import Page, lose_a_game, play_until, url, visit


def start(client, campaign, game, **typed):
    form = visit(client, "start-game", campaign, game=game).values | typed
    return client.post(f"{url('start-game', campaign)}?game={game}", form)


def test_the_crew_comes_first(client, empty):
    assert "5 characters are still to be made" in visit(client, "overview", empty).text
    assert client.get(url("start-game", empty)).url == url("overview", empty)


def test_the_prologue_is_recommended_until_it_has_been_played(client, crewed):
    assert "Play the prologue Skip to January" in visit(client, "overview", crewed).text
    lose_a_game(crewed, prologue=True)
    text = visit(client, "overview", crewed).text
    assert "Thursdays Before January" in text
    assert "Play the prologue again Begin January" in text  # as it was lost


def test_the_overview_follows_a_month_from_set_up_to_its_second_attempt(client, crewed):
    crewed.secret = "pages"
    crewed.save()
    starting.start_game(crewed, ("", ""), prologue=False)
    assert "Continue the set-up" in visit(client, "overview", crewed).text
    play_until(crewed, lambda view: view.turn)
    text = visit(client, "overview", crewed).text
    assert "It is turn 1" in text
    assert "Needed to win this game: 2." in text
    play_until(crewed, lambda view: view.result)
    assert "Continue the game-end steps" in visit(client, "overview", crewed).text
    play_until(crewed)
    text = visit(client, "overview", crewed).text
    for expected in ("Thursdays January, second attempt", "Try January again", "Rationing 6"):
        assert expected in text


def test_only_the_first_january_warns_that_there_is_no_way_back(client, crewed):
    assert "no way back" not in visit(client, "start-game", crewed, game="prologue").text
    assert "no way back" in visit(client, "start-game", crewed, game="month").text
    lose_a_game(crewed)
    page = visit(client, "start-game", crewed, game="prologue")
    assert "no way back" not in page.text
    assert "prologue" not in page.values


def test_a_game_starts_once_with_the_names_of_the_seats_in_use(client, crewed):
    form = visit(client, "start-game", crewed).values
    form |= {"seats": "3", "player_0": "Alex", "player_2": "Kim", "player_3": "x" * 99}
    for _tap in range(2):
        assert client.post(url("start-game", crewed), form).url == url("table", crewed)
    game = crewed.games.get()
    assert (game.month, game.players) == ("prologue", ["Alex", "", "Kim"])


def test_the_last_games_players_are_filled_in(client, crewed):
    lose_a_game(crewed, prologue=True, players=("Alex", "Sam", "Kim"))
    values = visit(client, "start-game", crewed).values
    assert (values["seats"], values["player_2"]) == ("3", "Kim")


def test_bad_seats_start_nothing(client, crewed):
    assert "Choose how many" in Page(start(client, crewed, "month", seats="5")).text
    assert "up to 24" in Page(start(client, crewed, "month", player_0="x" * 25)).text
    assert not crewed.games.exists()


def test_a_form_left_open_is_refused_once_and_keeps_its_names(client, crewed):
    form = visit(client, "start-game", crewed).values | {"player_0": "Alex"}
    writer.play(crewed, records.ChangeRationing(2, "Too hard"))
    page = Page(client.post(url("start-game", crewed), form))
    assert "the campaign has moved on" in page.text
    assert not crewed.games.exists()
    client.post(url("start-game", crewed), page.values)
    assert crewed.games.get().players == ["Alex", ""]


def test_the_table_says_first_why_a_game_ended(client, crewed):
    starting.start_game(crewed, ("", ""), prologue=True)
    play_until(crewed, lambda view: view.result)
    text = visit(client, "table", crewed).text
    assert re.search(r"You lost The (incident track|player deck) ran out\.", text)
