"""Every passage is reached by its trigger, fits the state, and stays sealed until then."""

import re
from functools import cache

import pytest
from django.utils import translation

from campaign.season2.story.texts import FIELD, variants
from rules.kernel.facts import Fact
from rules.season2 import YEAR, Character
from rules.season2.catalogue import CONTENTS, MONTHS, PLACES
from rules.season2.terms import FEATURES
from tests.campaign.season2.story.legacy.years import (
    LANGUAGES,
    NAMES,
    SAMPLES,
    Year,
    sample_year,
    spoilers,
    text_of,
    told,
)

PORTS = [id for id, place in PLACES.items() if place.region == "atlantic" and not place.haven]
SCARS = [id for id, term in FEATURES.items() if term.kind == "scar" and id != "carrier"]
REGIONS = [f"package-{n}" for n in (1, 2, 3, 4, 5, 7, 8)]
HAVENS = {"package-6": "door-60", "door-11": "door-65"}  # and what shows each on the map
LABS = [id for id, term in FEATURES.items() if term.kind == "lab"]
LONG = {"opening", "final-score", "door-59", *REGIONS, *HAVENS, *LABS}
LONG |= {f"{month}-briefing" for month in YEAR}
# What has to be open before anything can open these.
AFTER = {"package-3": ("package-2",), "package-8": ("package-2", "package-3")}


def finished(band, *, delivered):
    """A year whose score lies in that band. Its havens' people make up the points."""
    year = Year().read_to("december").result("december", won=delivered)
    on_grid = sum(year.world.population[id] for id in year.world.grid if id != "haven-north")
    wanted = (400, 550, 700, 850, 851)[band - 1] - 150 * delivered
    return year.people({"haven-north": wanted - on_grid}).read_to("end")


def unscored(*, delivered):
    year = Year().read_to("december").result("december", won=delivered)
    return year.change(lists={"still-unknown": ("populations", "c1")}).read_to("end")


def discoveries():
    for package in REGIONS:
        for forced in (False, True):
            yield Year().open(*AFTER.get(package, ())).open(package, forced=forced)
    arrival = Fact("first-arrival", {"who": "c2"})
    for facts in ((), (arrival,)):
        for id, door in HAVENS.items():
            yield Year().open("package-5", door).open(id, facts=facts)
        yield Year().read_to("december").open("door-22", facts=facts)
    yield Year().open("package-2", "package-3").open("door-59").open("door-19")
    for package, lab in (("package-5", "opal-lab"), ("package-7", "jade-lab")):
        year = Year().open(package)
        yield year.change(rules=(*year.world.rules, lab)).read_to("april")
    year = Year().open("package-5", "door-60").open("package-6", "package-2", "package-3")
    yield year.then(year.world.discover("only-a-story")).read_to("september")
    year = Year().read_to("october")
    s = year.open("door-17").changes.pop()
    yield year.then(s.world.discover("price-of-force"))


def crews():
    year = Year().read_to("september")
    for scar in SCARS:
        year.character("c1", stickers=(*year.world.character("c1").stickers, scar))
    yield year
    for place in ("", "lagos"):
        year = Year(crew=10).change(lists={"still-unknown": () if place else ("homes",)})
        for each in year.world.characters:
            year.character(each.id, fate="died", died_at=place)
        yield year
    year = Year().read_to("december").open("door-22")
    for id in ("c1", "c2", "c3", "c4"):
        year.character(id, stickers=("carrier",)).character(id, fate="lost")
    yield year


def lose_twice(year, _at, month):
    year.result(month, won=False).result(month, won=False, attempt=2)


def results():
    yield Year().every_month(lose_twice)
    yield Year().every_month(lambda year, _at, month: year.result(month, won=True))
    yield Year().change(rules=("emergency-rations",))
    yield Year().result("prologue", won=False).result("prologue", won=True)
    yield Year().result("january", won=False, ending="out-of-cards")
    year = Year().read_to("december")
    yield year.result("november", won=False, ending="overrun-ending")
    year = Year().read_to("december")
    for city in [id for id in year.world.population if not PLACES[id].haven][:24]:
        year.people({city: 0})
    yield year


def memories():
    def join(year, at, _month):
        cities = (id for id in year.world.population if id not in year.world.grid)
        if city := next((id for id in cities if not PLACES[id].haven), None):
            year.change(grid=(*year.world.grid, city))

    def recruit(year, at, _month):
        if not at:
            newcomer = Character("c6", "farmer", "haven-north", ())
            year.change(characters=(*year.world.characters, newcomer))

    def scar(year, at, _month):
        year.character("c1", stickers=tuple(SCARS[: min(at + 1, 9)]))

    for happens in (
        join,
        recruit,
        scar,
        lambda year, at, _month: year.character(f"c{min(at + 1, 4)}", fate="died"),
        lambda year, at, _month: year.people({PORTS[at % 9]: 0}),
        lambda year, at, _month: year.people({PORTS[at % 9]: 4 + at // 9}),
    ):
        yield Year().every_month(happens)


@cache
def years():
    endings = [finished(band, delivered=d) for band in range(1, 6) for d in (False, True)]
    endings += [unscored(delivered=False), unscored(delivered=True)]
    samples = [Year() for _name in SAMPLES]
    for year, name in zip(samples, SAMPLES, strict=True):
        year.changes = sample_year(name)
    return [*samples, *discoveries(), *crews(), *results(), *memories(), *endings]


@pytest.mark.parametrize("name", SAMPLES)
def test_the_sample_year_tells_each_thing_in_the_move_that_brings_it(name):
    changes = {change.revision: change for change in sample_year(name)}
    passages = told(sample_year(name))
    causes = {
        "opening": "game-began",
        "won": "game-won",
        "lost": "game-lost",
        "lost-again": "game-lost",
        "city-lost": "population-shrank",
        "died": "died",
        "only-a-story": "found",
        **dict.fromkeys(SCARS, "scarred"),
        "gone": "carrier-lost",
        "final-score": "year-over",
        "emergency-rations": "help-arrives",
    }
    for passage in passages:
        change = changes[passage.revision]
        if passage.trigger == "carrier":
            assert any("carrier" in each.stickers for each in change.world.living)
        else:
            assert change.of(causes.get(passage.trigger, "opened"), "forced"), passage
    months = [p.month for p in passages if p.trigger.endswith("-briefing")]
    assert months == list(YEAR)
    assert {*REGIONS, "package-6", "opal-lab", "pearl-lab"} <= {p.trigger for p in passages}
    games = [p for p in passages if p.trigger in ("won", "lost", "lost-again")]
    calendar = sample_year(name)[-1].world.calendar
    assert [(p.month, p.trigger == "won") for p in games] == [(r.month, r.won) for r in calendar]
    assert (passages[0].trigger, passages[-1].trigger) == ("opening", "final-score")


@pytest.mark.parametrize("name", SAMPLES)
def test_the_sample_year_fits_the_board(name):
    worlds = {change.revision: change.world for change in sample_year(name)}
    for passage in told(sample_year(name)):
        world, text = worlds[passage.revision], text_of(passage)
        if passage.trigger == "city-lost":
            named = [id for id, place in PLACES.items() if place.name in text]
            assert {world.population[id] for id in named} == {0}
        if passage.trigger.endswith("-briefing"):
            crates = re.search(r"(\d+) crates|nothing", text)
            assert int(crates[1] or 0) == MONTHS[passage.month].stockpile
        if (
            passage.trigger not in ("died", "gone", "final-score")
            and "-briefing" not in passage.trigger
        ):
            named = {f"c{n}" for n, each in enumerate(NAMES, 1) if each in text}
            assert named <= {each.id for each in world.living}, text


def test_the_story_remembers_who_was_there_and_what_became_of_them():
    year = Year().read_to("january").open("package-1").read_to("april")
    year.open("door-60").open("package-6", facts=[Fact("first-arrival", {"who": "c4"})])
    year.character("c2", fate="died", died_at="lagos").read_to("may")
    year.people({"istanbul": 0}).read_to("june").read_to("end")
    texts = {passage.trigger: text_of(passage) for passage in told(year.changes)}
    assert texts["package-1"].startswith("Our party is back")
    assert texts["package-5"].startswith("The south grew tired of waiting")  # forced in April
    april = [passage.trigger for passage in told(year.changes) if passage.month == "april"]
    assert april == ["package-5", "april-briefing", "package-6", "died"]
    assert texts["package-6"].startswith("Runa was first up the ladder")
    assert texts["died"].startswith("Tomas died in Lagos.")
    assert "I drew a ration for Tomas again" in texts["may-briefing"]
    assert "I still have labels made out for Istanbul." in texts["june-briefing"]
    assert "At muster I still call Tomas, and wait" in texts["final-score"]


def test_a_passage_is_not_there_before_its_move_and_never_changes_after_it():
    changes, whole = sample_year(), told(sample_year())
    revisions = {passage.revision for passage in whole}
    for at, change in enumerate(changes):
        if change.revision in revisions:
            assert told(changes[:at]) == [p for p in whole if p.revision < change.revision]


def test_every_variant_is_reached():
    used = {variant for year in years() for variant in year.used()}
    missed = [
        (key, v.text["en"][:40]) for key, each in variants().items() for v in each if v not in used
    ]
    assert missed == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_passage_is_whole_and_new_and_names_nothing_sealed(language):
    checked = set()
    with translation.override(language):
        for year in years():
            worlds = {change.revision: change.world for change in year.changes}
            passages = told(year.changes)
            assert len({text_of(each) for each in passages}) == len(passages)
            for passage in passages:
                text, world = text_of(passage), worlds[passage.revision]
                assert not re.search(r"[{}]|  | [.,]", text), text
                if passage.trigger in LONG:
                    assert 60 <= len(text.split()) <= 100, (len(text.split()), text)
                if (text, world.opened) not in checked:
                    checked.add((text, world.opened))
                    assert spoilers(passage, world) == [], text


def test_the_worst_year_has_a_passage_for_every_defeat_and_every_death():
    triggers = [passage.trigger for passage in told(Year().every_month(lose_twice).changes)]
    assert (triggers.count("lost"), triggers.count("lost-again")) == (12, 12)
    for year in list(crews())[1:3]:
        assert [passage.trigger for passage in told(year.changes)] == ["died"] * 10


@pytest.mark.parametrize("delivered", [False, True])
def test_each_band_has_an_ending_and_an_unknown_score_has_its_own(delivered):
    titles = [finished(band, delivered=delivered).last().title for band in range(1, 6)]
    assert [*titles, unscored(delivered=delivered).last().title] == [
        variant.title["en"]
        for variant in variants()["final-score"]
        if ("score-sample" in variant.when) == delivered
    ]
    assert "muster" not in text_of(unscored(delivered=delivered).last())


def test_a_late_correction_of_the_score_changes_the_ending():
    year = finished(1, delivered=True)
    assert year.last().title == "Just enough"
    year.people({"haven-strait": 4})
    assert year.last().title == "By instalments"


def test_a_city_that_is_settled_again_and_lost_again_is_mourned_twice():
    year = Year().people({"lagos": 0})
    grew = Fact("population-grew", {"place": "lagos", "before": 0, "number": 1})
    year.then(year.world.change(population=year.world.population | {"lagos": 1}), grew)
    assert len(told(year.changes)) == 1
    assert len(told(year.people({"lagos": 0}).changes)) == 2


def test_the_data_names_real_things_and_both_languages_have_the_same_fields():
    fields = {
        name for each in variants().values() for v in each for name in FIELD.findall(v.text["en"])
    }
    events = {"opening", "won", "lost", "lost-again", "city-lost", "died", "gone"}
    assert set(variants()) - fields - events <= {*FEATURES, *CONTENTS}
    assert {*SCARS, *LONG} <= set(variants())
    for each in variants().values():
        for variant in each:
            assert set(variant.text) == set(LANGUAGES) == set(variant.title or LANGUAGES)
            english, german = (sorted(FIELD.findall(variant.text[id])) for id in LANGUAGES)
            assert english == german
