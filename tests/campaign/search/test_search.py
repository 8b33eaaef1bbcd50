import pytest
from django.conf import settings
from django.test import Client
from django.urls import reverse
from django.utils import translation

from campaign.classic import reference as classic
from campaign.search.ranking import MAX_LENGTH, MAX_RESULTS
from campaign.season2 import practice
from campaign.season2.browsing import reference as season2_reference
from campaign.season2.sample import add_sample
from campaign.timeline import writer
from rules import season2
from tests.campaign.search.asking import ask
from tests.campaign.season2.browsing.visiting import PAGES, visit

NEW_BOX = season2.new_campaign().world


@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("can a haven get plague", "haven-plague"),
        ("supply center", "centre"),
        ("set-up", "set-up"),
        ("setup", "set-up"),
        ("set up", "set-up"),
        ("connect city", "growing-the-grid"),
        ("stockpile empty", "stockpile-empty"),
        ("stock pile is emtpy", "stockpile-empty"),
        ("epidemics", "epidemic"),
        ("epedemic", "epidemic"),
        ("helms", "helmsman"),
        ("Ausbrueche", "outbreaks"),
        ("Handlimit", "hand-limit"),
        ("how many cards can i hold", "hand-limit-always"),
        ("how many cards can i have", "hand-limit-always"),
        ("LUFTBRÜCKE", "airlift"),
        ("was macht der farmer", "farmer"),
    ],
)
@pytest.mark.parametrize("language", ["en", "de"])
def test_the_best_answer_is_first_whichever_language_is_read(query, best, language):
    with translation.override(language):
        assert ask(NEW_BOX, query)[0] == best


@pytest.mark.parametrize("query", ["", "?!", "zebra", "what is the", "🎲", "x" * 10_000])
def test_a_query_without_a_subject_finds_nothing(query):
    assert ask(NEW_BOX, query) == []


def test_a_query_and_its_results_are_limited():
    assert len(ask(NEW_BOX, "card")) == MAX_RESULTS
    assert ask(NEW_BOX, " " * MAX_LENGTH + "card") == []


@pytest.mark.parametrize("book", [classic.ANSWERS, season2_reference.ANSWERS])
def test_every_answer_has_its_own_id_and_every_language(book):
    answers = [item for file in book.files for item in file.answers.items()]
    assert len(dict(answers)) == len(answers) > 100
    languages = dict(settings.LANGUAGES).keys()
    assert [id for id, answer in answers if answer.text.keys() != languages] == []


def test_the_classic_page_holds_every_entry():
    shown = [entry for chapter in classic.chapters() for entry in chapter.entries]
    assert set(shown) == set(classic.reference().entries)


@pytest.fixture
def campaign(db):
    return writer.create("Thursdays")


def test_an_answer_says_whether_it_is_a_rule_or_a_ruling(client, campaign):
    rule = visit(client, "rule-search", campaign, q="who goes first").text
    assert "Play then goes clockwise. Rule" in rule
    ruling = visit(client, "rule-search", campaign, q="broker same card").text
    assert "No, it must be another card. Haven Log’s ruling" in ruling


def test_an_english_question_is_answered_in_the_readers_german(campaign):
    german = Client(headers={"Accept-Language": "de"})
    assert visit(german, "rule-search", campaign, q="who goes first").text.startswith("Wer fängt")


def test_the_plain_page_holds_every_open_answer(client, campaign):
    html = visit(client, "rules", campaign).html
    entries = season2_reference.reference(NEW_BOX).entries
    assert [entry.id for entry in entries if f'data-entry="{entry.anchor}"' not in html] == []


def test_the_groups_own_entries_and_notes_are_found_and_stay_text(client, campaign):
    campaign.notes.create(about="own", subject="Smudged <i>card</i>", text="Bring tea")
    campaign.notes.create(about="rule", subject="farmer", text="We allow it twice")
    found = visit(client, "rule-search", campaign, q="smuged")
    assert found.text == "Smudged <i>card</i> Bring tea Our own entry"
    assert "We allow it twice" in visit(client, "rule-search", campaign, q="farmer").text
    other = writer.create("Fridays")
    assert "Bring tea" not in visit(client, "rule-search", other, q="smuged").text


def test_a_classic_table_searches_its_own_rules(client, db):
    table = writer.create("Sundays", title="classic")
    for route in ("rule-search", "classic-rules"):
        assert "highest population" in visit(client, route, table, q="who starts").text
    assert (
        f'action="{reverse("classic-rules", args=(table.pk,))}"'
        in visit(client, "classic", table).html
    )


@pytest.mark.parametrize("route", PAGES)
def test_every_page_of_a_campaign_opens_the_sheet(client, campaign, route):
    html = visit(client, route, campaign).html
    assert 'data-opens="rule-search"' in html
    assert html.count('id="rule-search"') == 1


def test_a_practice_game_has_the_search_too(client, db):
    copy = practice.start(add_sample(before="february"), ("", ""))
    assert "clockwise" in visit(client, "rule-search", copy, q="who goes first").text
