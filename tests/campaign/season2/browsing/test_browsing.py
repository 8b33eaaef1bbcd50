import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.html import escape

from campaign.season2.storage import snapshots
from campaign.timeline import writer
from rules.season2.bands import population_band
from rules.season2.hooks import FEATURES
from tests.campaign.season2.browsing.visiting import PAGES, Page, lose_a_game, url, visit


def test_every_page_of_a_campaign_with_no_crew_shows(client, empty):
    for name in PAGES:
        assert "Thursdays" in visit(client, name, empty).text


def test_what_is_not_there_is_not_found(client, crewed):
    for name, missing in (("game-log", 1), ("edit-game", 1), ("edit-character", "c9")):
        assert client.get(url(name, crewed, missing)).status_code == 404
    crewed.pk += 1
    assert {client.get(url(name, crewed)).status_code for name in PAGES} == {404}


def test_names_stay_text(client, crewed):
    name = '"><i>{who}%(n)s'
    lose_a_game(crewed, prologue=True, players=(name, name))
    crewed.name = name
    crewed.save()
    crewed.characters.update(name=name)
    crewed.locations.exclude(name="").update(name=name)
    addresses = [url(page, crewed) for page in (*PAGES, "start-game")]
    addresses += [url("game-log", crewed, 1), url("edit-game", crewed, 1), "/"]
    addresses += [url("edit-character", crewed, "c1"), f"{url('rules', crewed)}?q=<i>"]
    for address in addresses:
        html = Page(client.get(address)).html
        assert escape(name) in html, address
        assert "<i>" not in html, address


def test_query_counts_do_not_grow(client, crewed):
    def counts():
        found = {}
        addresses = [url(page, crewed) for page in (*PAGES, "start-game")]
        for address in ("/", url("game-log", crewed, 1), *addresses):
            with CaptureQueriesContext(connection) as queries:
                assert client.get(address).status_code == 200
            found[address] = len(queries)
        return found

    lose_a_game(crewed, prologue=True)
    before = counts()
    for _game in range(3):
        lose_a_game(crewed)
    writer.create("Another")
    assert counts() == before


def test_the_legend_has_only_the_symbols_on_the_map(client, crewed):
    legend = "Haven Blue city Yellow city Black city Port Sea lane Recon site Numbers are"
    assert f"Legend {legend}" in visit(client, "map", crewed).text


@pytest.mark.parametrize(
    ("sizes", "name"),
    [((8, 7, 6), "Recovering"), ((5, 4, 3), "Surviving"), ((2,), "Struggling"), ((1,), "Failing")],
)
def test_population_bands_are_the_rulebooks(sizes, name):
    assert {population_band(size) for size in sizes} == {name}


def test_a_city_shows_its_population_links_and_recon_cost(client, crewed):
    text = visit(client, "cities", crewed).text
    assert "London 3 Surviving Sea lane: Northlight Recon: 4 blue cards, all different" in text


def test_a_new_box_is_counted(client, crewed):
    text = visit(client, "cards", crewed).text
    for expected in ("City cards 36", "Other player cards 17", "Infection deck 27", "0 of 8"):
        assert expected in text
    assert (text.count("×4"), "Destroyed" in text) == (9, False)


def test_the_lists_of_links_cards_and_stickers_come_from_their_rows(client, crewed):
    crewed.links.create(a="cairo", b="lagos", kind="line")
    crewed.cards.filter(key="city:cairo:1").update(destroyed=True)
    assert "Hoarder" in visit(client, "cards", crewed).text
    crewed.stickers.filter(key="hoarder").delete()
    text = visit(client, "cards", crewed).text
    assert "City cards 35" in text
    assert "Destroyed 1" in text
    assert "Hoarder" not in text
    assert "Supply line: Lagos" in visit(client, "cities", crewed).text


def test_our_rules_are_exactly_the_known_terms_with_text(client, crewed):
    html, known = visit(client, "rules", crewed).html, snapshots.world_of(crewed).known
    shown = {id for id in FEATURES if f'id="term-{id}"' in html}
    assert shown == {id for id in known if FEATURES[id].text}


def test_the_rules_page_answers_a_query_whatever_its_case_and_accents(client, crewed):
    html = visit(client, "rules", crewed, q="QUÍET night").html
    assert 'data-entry="term-one-quiet-night"' in html
    assert 'data-entry="term-airlift"' not in html
    assert "None of your rules" in visit(client, "rules", crewed, q="zebra").text


def test_games_reach_the_calendar_the_history_and_their_logs(client, crewed):
    lose_a_game(crewed, prologue=True)
    lose_a_game(crewed)
    crewed.games.update(date="2024-03-09")
    calendar = visit(client, "calendar", crewed).text
    assert "January Lost Early · 9 Mar 2024 Rationing 4 · 9 grid cities" in calendar
    assert "Late Rationing 6 Up next" in calendar
    assert "(Alex)" in calendar
    history = visit(client, "history", crewed).text
    order = [history.index(each) for each in ("January Lost", "Prologue Lost", "joined the crew")]
    assert order == sorted(order)
    log = visit(client, "game-log", crewed, 2).text
    order = [log.index(each) for each in ("January began", "Turn 1:", "Game end The game is lost")]
    assert order == sorted(order)
