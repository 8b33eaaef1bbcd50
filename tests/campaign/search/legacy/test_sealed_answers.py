"""An answer appears with its rule, and until then leaves no trace in any search."""

import shutil
from functools import cache

import pytest
from django.utils import translation

from campaign.search.answers import AnswerBook
from campaign.season2.browsing import reference
from campaign.season2.browsing.reference import ANSWERS, known_ids
from campaign.wording import translate
from rules import season2
from rules.season2.calendar import YEAR
from rules.season2.catalogue import CONTENTS, PLACES
from rules.season2.terms import FEATURES
from tests.campaign.legacy.test_no_spoilers import sealed_names, spoilers_in
from tests.campaign.search.asking import ask
from tests.campaign.search.legacy.questions import world_in
from tests.rules.season2.positions import campaign

NEW_BOX = season2.new_campaign().world
EVERY_ANSWER = {id: answer for file in ANSWERS.files for id, answer in file.answers.items()}


@cache
def world_with(sealed):
    return campaign(opened=sealed).world


@cache
def comes_with(id):
    """What a group has seen, however it came to know `id`."""
    ways = [known for each in CONTENTS if id in (known := known_ids(world_with(each)))]
    return set.intersection(*ways) if ways else {id}


def test_all_that_an_answer_needs_or_replaces_exists():
    scratched = {f"frequencies:{id}" for id in FEATURES if id.startswith("frequency-")}
    gated = [each for file in ANSWERS.files for each in (*file.answers.values(), *file.slang)]
    needed = {id for each in gated for id in each.needs | each.needs_one_of}
    assert needed - {*FEATURES, *CONTENTS, *PLACES, *scratched} == set()
    replaced = {id for answer in EVERY_ANSWER.values() for id in answer.replaces}
    assert replaced - {*EVERY_ANSWER, *FEATURES} == set()


@pytest.mark.parametrize("language", ["en", "de"])
def test_no_answer_names_more_than_it_waits_for(language):
    sealed, _open = sealed_names(NEW_BOX)
    things = {**PLACES, **FEATURES}
    leaks = {}
    with translation.override(language):
        sealed = {translate(name) for name in sealed}
        for id, answer in EVERY_ANSWER.items():
            seen = known_ids(NEW_BOX).union(*map(comes_with, answer.needs))
            if answer.needs_one_of:
                seen |= set.intersection(*map(comes_with, answer.needs_one_of))
            names = {translate(things[each].name) for each in seen if each in things}
            text = answer.text[language]
            said = f"{text.question} {text.answer} {text.keywords}"
            if found := spoilers_in(said, sealed - names, names):
                leaks[id] = found
    assert leaks == {}


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_new_box_is_searched_as_if_the_sealed_files_were_not_there(
    language, monkeypatch, tmp_path
):
    shutil.copytree(ANSWERS.folder, tmp_path / "open", ignore=shutil.ignore_patterns("legacy"))
    with translation.override(language):
        with_them = reference.reference(NEW_BOX)
        monkeypatch.setattr(reference, "ANSWERS", AnswerBook(tmp_path / "open"))
        assert reference.reference(NEW_BOX) == with_them


@pytest.mark.parametrize("query", ["hollowmen", "raiders", "Banditen", "inoculate", "sheltr"])
def test_a_sealed_word_its_slang_and_its_typos_find_nothing_until_it_is_open(query):
    assert ask(world_in("january"), query) == []
    assert ask(world_in("october"), query) != []


def test_a_later_rule_replaces_the_answer_that_it_changes():
    question = "how many epidemics go in the deck"
    assert ask(world_in("march"), question)[0] == "building-the-deck"
    later = ask(world_in("april"), question)
    assert (later[0], "building-the-deck" in later) == ("counting-epidemics", False)
    september = reference.reference(world_in("september"))
    remarks = {entry.anchor: entry.remark for entry in september.entries}
    assert remarks["term-epidemic"] == "Changed by a rule sticker"


def test_what_a_frequency_gives_stays_under_its_foil():
    august = world_in("august")
    assert "strong-frequency" not in ask(august, "frequency 9.31")
    scratched = august.add_to("frequencies", "frequency-9.31")
    assert ask(scratched, "frequency 9.31")[0] == "strong-frequency"


def test_no_question_has_two_answers_at_once():
    for month in YEAR:
        entries = reference.reference(world_in(month)).entries
        questions = [entry.title for entry in entries if entry.kind == "answer"]
        assert len(set(questions)) == len(questions), month


def test_every_answer_has_a_chapter():
    chapters = {chapter.anchor for chapter in reference.chapters(world_in("december"))}
    assert {answer.chapter for answer in EVERY_ANSWER.values()} <= chapters
