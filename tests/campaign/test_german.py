"""German is complete, is each person's own, and uses the rulebook's terms."""

import datetime
import runpy
import shutil
from io import BytesIO
from pathlib import Path

import polib
import pytest
from django.conf import settings
from django.core.management import call_command
from django.test import Client
from django.utils import translation
from pypdf import PdfReader

from campaign import access
from campaign.exports import calendar_csv
from campaign.imports import Row, read
from campaign.people import language
from campaign.season2 import starting
from campaign.season2.catch_up.options import OptionsForm
from campaign.season2.storage import snapshots
from campaign.season2.wording import Words
from campaign.timeline import writer
from rules import season2
from rules.kernel.facts import Fact
from rules.season2.catalogue import CARDS
from rules.season2.characters import open_jobs
from rules.season2.phrases import PHRASES

ROOT = settings.ASSETS_DIR
TOOL = runpy.run_path(str(ROOT / "scripts/messages.py"))
GERMAN = {"Accept-Language": "de-AT,de;q=0.9,en;q=0.5"}


@pytest.fixture
def campaign(db):
    campaign = writer.create("Thursdays")
    for job in open_jobs(snapshots.world_of(campaign)):
        create = season2.CreateCharacter(job, "haven-north")
        writer.play(campaign, create, actor=access.NAMELESS_OWNER)
    starting.give_ready_made_names(campaign)
    return campaign


def test_every_string_is_translated_and_compiled():
    problems = list(TOOL["review"](ROOT, write=False))
    assert not problems, "\n".join(["Run `make messages`, and translate these:", *problems])


def test_the_check_follows_a_string_from_new_to_compiled(tmp_path):
    for folder in ("campaign/locale", "campaign/legacy/locale"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "campaign/legacy/hidden.py").write_text('f"{_(\'Ahoy\')}", _("Cairo")')
    (tmp_path / "campaign/page.html").write_text("{% translate 'Cairo' %}")

    def problems(write=False):
        return "\n".join(TOOL["review"](tmp_path, write=write))

    assert "untranslated: 'Ahoy'" in problems(write=True)
    path = tmp_path / "campaign/legacy/locale/de/LC_MESSAGES/django.po"
    sealed = polib.pofile(path, wrapwidth=0)
    assert [entry.msgid for entry in sealed] == ["Ahoy"]
    sealed[0].msgstr = "Ahoi"
    sealed.save()
    assert "django.mo: out of date" in problems()
    assert problems(write=True) == problems() == ""


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ({"msgid": "{who} left", "msgstr": "{who} ging"}, ""),
        ({"msgid": "{who} left", "msgstr": "{who} ging", "flags": ["fuzzy"]}, "fuzzy"),
        ({"msgid": "{who} left", "msgstr": "{wer} ging"}, "placeholders differ"),
        ({"msgid": "%(n)d left", "msgstr": "noch %(n)s"}, "placeholders differ"),
        ({"msgid": "%(n)d%%", "msgstr": "%(n)d %"}, "placeholders differ"),
        ({"msgid": "<b>Go</b>", "msgstr": "<b>Los"}, "placeholders differ"),
        ({"msgid": "One", "msgid_plural": "%d", "msgstr_plural": {0: "1", 1: ""}}, "untranslated"),
        (
            {"msgid": "One", "msgid_plural": "%d", "msgstr_plural": {0: "Eins", 1: "Viele"}},
            "placeholders differ",
        ),
    ],
)
def test_a_faulty_translation_is_named(entry, fault):
    assert TOOL["fault"](polib.POEntry(**entry)) == fault


def test_no_template_fixes_the_order_of_a_date():
    fixed = [p.name for p in ROOT.glob("templates/**/*.html") if '|date:"j' in p.read_text()]
    assert fixed == [], 'Write date:_("j M Y")'


def test_two_people_read_one_campaign_each_in_their_own_language(campaign):
    anna, ben = Client(headers=GERMAN), Client()
    for page, german, english in [
        ("cities/", "Kairo", "Cairo"),
        ("map/", "Tripolis<", "Tripoli<"),
        ("cards/", "Vorräte produzieren", "Produce Supplies"),
        ("rules/", "Rationierungsstufe", "rationing level"),
        ("characters/", "Einsatzleiter", "Administrator"),
        ("history/", "eingetragen von Spielleitung", "entered by the owner"),
    ]:
        for client, own, other in [(anna, german, english), (ben, english, german)] * 2:
            text = client.get(f"/campaigns/{campaign.pk}/{page}").text
            assert own in text, page
            assert other not in text, page


def test_the_switch_outranks_the_browser_and_returns_to_the_page(campaign):
    client, page = Client(headers=GERMAN), f"/campaigns/{campaign.pk}/rules/?q=grid"
    assert 'name="language" value="en"' in client.get(page).text
    reply = client.post("/language/", {"language": "en"}, headers={"Referer": page})
    assert reply.url == page
    assert reply.cookies["havenlog_language"]["max-age"] > 365 * 24 * 60 * 60
    assert '<html lang="en">' in client.get(page).text
    assert '<html lang="de">' in Client(headers=GERMAN).get(page).text


def test_the_switch_ignores_a_language_that_is_not_there(client, db):
    client.post("/language/", {"language": "fr"})
    assert '<html lang="en">' in client.get("/").text


def test_the_rules_are_searched_in_german_across_soft_hyphens(campaign):
    rules = f"/campaigns/{campaign.pk}/rules/"
    found = Client(headers=GERMAN).get(rules, {"q": "versorgungszentrum bauen wirf"}).text
    assert "Versorgungs\N{SHY}zentrum bauen" in found
    assert "Segeln" not in found


def test_a_date_is_german_on_the_page_and_iso_in_its_form(campaign):
    campaign.games.create(
        number=1, month="january", attempt=1, rationing=4, won=True, date=datetime.date(2024, 10, 3)
    )
    client, calendar = Client(headers=GERMAN), f"/campaigns/{campaign.pk}/calendar/"
    assert "3. Okt. 2024" in client.get(calendar).text
    assert 'value="2024-10-03"' in client.get(f"{calendar}1/").text


def test_the_log_speaks_in_whole_german_sentences(campaign):
    def card(kind, **wanted):
        return next(
            id
            for id, card in CARDS.items()
            if card.kind == kind and all(getattr(card, k) == v for k, v in wanted.items())
        )

    def said(sentence, **params):
        (code,) = (code for code, phrase in PHRASES.items() if phrase.sentence == sentence)
        with translation.override("de"):
            return Words(campaign).say(Fact(code, params))

    destroyed = "{card} was destroyed for good."
    assert said(destroyed, card=card("infection", place="cairo")) == (
        "Die Infektionskarte Kairo wurde endgültig zerstört."
    )
    assert said(destroyed, card="one-quiet-night") == (
        "Die Karte „Eine ruhige Nacht“ wurde endgültig zerstört."
    )
    undone = "A move was taken back at the wish of {asker}, with the consent of {agreed}."
    assert "von Cairo und Spielleitung." in said(
        undone, asker="Bo", agreed=("Cairo", access.NAMELESS_OWNER)
    )
    assert said("The grid earned {units}.", units=1) == (
        "Das Raster brachte 1 Produktionseinheit ein."
    )
    assert said("No longer on the grid: {places}.", places=("cairo", "lagos", "tripoli")) == (
        "Nicht mehr im Raster: Kairo, Lagos und Tripolis."
    )


def test_a_german_calendar_file_is_read_back():
    day = datetime.date(2024, 3, 4)
    rows = (
        Row("prologue", 1, 4, day, True, 9, (("Zoë", "Möwe"),), ""),
        Row("january", 1, 4, day, False, 9, (("Zoë", "Möwe"), ("Bo", "Tom")), "Knapp"),
        Row("january", 2, 6, day, True, 10, (), ""),
    )
    with translation.override("de"):
        file = calendar_csv(rows)
    assert "Januar;Spät;6" in file.decode()
    assert tuple(read([file]).rows) == rows


def test_results_can_be_given_as_the_german_label_says():
    form = OptionsForm({"results": "3=gewonnen, 5=verloren"})
    assert form.is_valid()
    assert form.options() == {"results": {3: True, 5: False}}


def test_a_report_is_printed_in_german(campaign, tmp_path):
    file = tmp_path / "bericht.pdf"
    call_command("print_report", campaign.pk, file, kind="campaign", lang="de")
    text = " ".join(
        page.extract_text() for page in PdfReader(BytesIO(Path(file).read_bytes())).pages
    )
    assert "Kairo" in text
    assert "Einsatzleiter" in text
    assert "Cairo" not in text


@pytest.mark.parametrize(
    ("shell", "spoken"),
    [
        ({"LANG": "de_CH.UTF-8"}, "de"),
        ({"LANGUAGE": "fr:de", "LANG": "en_GB.UTF-8"}, "de"),
        ({"LC_ALL": "C", "LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "fr_FR.UTF-8"}, "en"),
        ({}, "en"),
    ],
)
def test_commands_speak_the_shells_language(monkeypatch, shell, spoken):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, shell.get(name, ""))
    assert language.of_the_shell() == spoken
