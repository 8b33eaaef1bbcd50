"""German gives away no more than English does, and leaves nothing sealed in English."""

import re
import runpy

import polib
import pytest
from django.conf import settings
from django.utils import translation

from campaign.wording import translate
from rules import season2
from rules.season2.catalogue import PLACES
from rules.season2.hooks import FEATURES
from tests.campaign.legacy.test_no_spoilers import sealed_names, spoilers_in


def catalogue(folder):
    return polib.pofile(settings.ASSETS_DIR / folder / "de/LC_MESSAGES/django.po")


@pytest.fixture(autouse=True)
def _in_german():
    with translation.override("de"):
        yield


def test_no_open_string_names_something_sealed():
    sealed, open_names = sealed_names(season2.new_campaign().world)
    sealed, open_names = ({translate(name) for name in names} for names in (sealed, open_names))
    assert {"Schutzraum", "Moskau"} <= sealed
    # The classic game has cities and cards of the same names, and none of them is sealed.
    tool = runpy.run_path(settings.ASSETS_DIR / "scripts/messages.py")
    users = tool["extract"](settings.ASSETS_DIR)["campaign/locale"]
    classic = {message.text for message, file in users.items() if "classic" in file}
    entries = [entry for entry in catalogue("campaign/locale") if entry.msgid not in classic]
    text = "\n".join(form for e in entries for form in (e.msgstr, *e.msgstr_plural.values()))
    assert spoilers_in(text, sealed, open_names) == []
    assert [entry.msgid for entry in entries if spoilers_in(entry.msgid, sealed, ())] == []


def test_different_things_have_different_names():
    english = {thing.name for thing in (*FEATURES.values(), *PLACES.values())}
    assert len({translate(name) for name in english}) == len(english)


def test_every_name_and_rule_of_the_engine_is_in_a_catalogue():
    known = {e.msgid for f in ("campaign/locale", "campaign/legacy/locale") for e in catalogue(f)}
    texts = {text for feature in FEATURES.values() for text in (feature.name, feature.text)}
    texts |= {place.name for place in PLACES.values()}
    assert {text for text in texts - known if re.search(r"[a-z]", text)} == set()
