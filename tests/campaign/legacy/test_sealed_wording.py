"""Sealed names that do not fit into a sentence as they stand."""

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import translation

from campaign.season2.wording import HavenWords
from rules.kernel.facts import Fact
from rules.season2.terms import FEATURES, PHRASES
from tests.samples import sample


@pytest.mark.parametrize(
    ("plain", "fitted"),
    [
        ("Ines fuhr nach Baikalsee.", "Ines fuhr zum Baikalsee."),
        ("In Baikalsee kam es zum Ausbruch.", "Am Baikalsee kam es zum Ausbruch."),
        ("Eine Linie von Baikalsee nach Utopia.", "Eine Linie vom Baikalsee nach Utopia."),
        ("Gebaut in São Paulo und Baikalsee.", "Gebaut in São Paulo und am Baikalsee."),
        ("Baikalsee wurde Teil des Rasters.", "Der Baikalsee wurde Teil des Rasters."),
        ("São Paulo und Baikalsee wuchsen.", "São Paulo und der Baikalsee wuchsen."),
        ("Ines erreichte Baikalsee zuerst.", "Ines erreichte den Baikalsee zuerst."),
        (
            "Der Nebel gab Utopia und Baikalsee frei.",
            "Der Nebel gab Utopia und den Baikalsee frei.",
        ),
        ("Zwischen Baikalsee und Utopia.", "Zwischen dem Baikalsee und Utopia."),
        ("Kein Rauch über Baikalsee.", "Kein Rauch über dem Baikalsee."),
        ("Neu auf dem Spielplan: Baikalsee.", "Neu auf dem Spielplan: Baikalsee."),
        ("Baikalsee: Klebt den Sticker auf.", "Baikalsee: Klebt den Sticker auf."),
    ],
)
def test_the_lake_has_its_article_in_german_once(plain, fitted):
    words = HavenWords({})
    with translation.override("de"):
        assert words.inflect(plain) == words.inflect(fitted) == fitted


@pytest.mark.parametrize(
    ("language", "said"),
    [("de", "Der Baikalsee wurde Teil des Rasters."), ("en", "Lake Baikal joined the grid.")],
)
def test_the_log_gives_the_lake_its_article(language, said):
    code = next(
        code for code, each in PHRASES.items() if each.sentence == "{place} joined the grid."
    )
    with translation.override(language):
        assert HavenWords({}).say(Fact(code, {"place": "lake-baikal"})) == said


def test_the_page_that_records_links_gives_the_lake_its_article(db):
    address = reverse(
        "record-links", args=(sample().pk,), query={"from": "lake-baikal", "kind": "line"}
    )
    assert "vom Baikalsee." in Client(headers={"Accept-Language": "de"}).get(address).text


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", "“A local depot” put 2 supply cubes in Lima."),
        ("de", "„{name}“ brachte 2 Versorgungswürfel nach Lima."),
    ],
)
def test_a_search_result_is_quoted_once(language, said):
    find = next(each for each in FEATURES.values() if each.name == "A local depot")
    fact = Fact("cubes-placed", {"cause": find.id, "cubes": 2, "place": "lima"})
    with translation.override(language):
        assert HavenWords({}).say(fact) == said.format(name=translation.gettext(find.name))


def test_the_store_of_cards_is_named_like_its_package():
    texts = [each.sentence for each in PHRASES.values()]
    texts += [text for each in FEATURES.values() for text in (each.name, each.text, each.needs)]
    assert [text for text in texts if "box 6" in text.lower()] == []
