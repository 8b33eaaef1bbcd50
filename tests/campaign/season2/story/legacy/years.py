"""Timelines for the story, made without a database."""

from functools import cache

from django.conf import settings
from django.utils import translation

from campaign import settings as shipped
from campaign.models import Character as Row
from campaign.season2.starting import READY_MADE_HAVENS
from campaign.season2.story import events
from campaign.season2.story.narration import narrate
from campaign.season2.story.texts import Picker
from campaign.season2.wording import HavenWords
from campaign.wording import translate
from rules import season2
from rules.season2 import YEAR, Character, Played, State, recording
from rules.season2.catalogue import LEGACY_DECK
from rules.season2.terms import LOST, WON
from rules.season2.unsealing import unseal
from tests.campaign.legacy.test_no_spoilers import sealed_names, spoilers_in

NAMES = ("Ines", "Tomas", "Kofi", "Runa", "Mei", "Zuri", "Harjit", "Leila", "Anselm", "Noor")
SAMPLES = {"scripted": settings.SAMPLE_CAMPAIGN, "shipped": shipped.SAMPLE_CAMPAIGN}
LANGUAGES = ("en", "de")


def words():
    found = HavenWords(READY_MADE_HAVENS)
    found.characters = {f"c{n}": Row(name=name) for n, name in enumerate(NAMES, 1)}
    return found


def told(changes, picker=None):
    games = {change.game for change in changes}
    return narrate(events.standing(changes, games), changes[-1].world, words(), picker)


def text_of(passage):
    return " ".join(passage.paragraphs)


@cache
def sample_year(name="scripted"):
    state = season2.new_campaign()
    changes = [events.Change(0, 0, "", [], state.world)]
    for revision, move in enumerate(recording.read(SAMPLES[name].read_bytes()).moves, 1):
        state, facts, _reveals = season2.apply(state, move.input, move.dealer())
        if state.world != changes[-1].world:
            changes.append(events.Change(revision, state.world.games_begun, "", facts, state.world))
    return changes


def spoilers(passage, world):
    sealed, open_names = sealed_names(world)
    if translation.get_language() == "de":
        sealed, open_names = ({translate(name) for name in each} for each in (sealed, open_names))
    return spoilers_in(f"{passage.title} {text_of(passage)}", sealed, open_names)


class Year:
    """A campaign in which nothing has happened but what a test says."""

    def __init__(self, crew=5):
        cast = (Character(f"c{n + 1}", "farmer", "haven-north", ()) for n in range(crew))
        world = season2.new_world().change(characters=tuple(cast))
        self.changes = [events.Change(0, 0, "", [], world)]

    @property
    def world(self):
        return self.changes[-1].world

    def then(self, world, *facts, command=""):
        self.changes.append(events.Change(len(self.changes), 1, command, list(facts), world))
        return self

    def change(self, **changes):
        return self.then(self.world.change(**changes))

    def character(self, id, **changes):
        return self.then(self.world.change_character(id, **changes))

    def people(self, places):
        return self.change(population=self.world.population | places)

    def open(self, *ids, forced=False, facts=()):
        s = State(world=self.world)
        unseal(s, ids, forced=forced)
        return self.then(s.world, *facts, *s.told)

    def read_to(self, month):
        """The legacy deck, as far as that month's orders or to its end."""
        stops = [at for at, card in enumerate(LEGACY_DECK) if card.stop or card.pause]
        for start, stop in zip(stops, [*stops[1:], None], strict=True):
            if LEGACY_DECK[start].id not in self.world.opened:
                self.open(*(card.id for card in LEGACY_DECK[start:stop]))
            if LEGACY_DECK[start].stop == month:
                break
        return self

    def result(self, month, *, won, attempt=1, ending="unrecorded"):
        number = self.world.games_begun + 1
        calendar = (*self.world.calendar, Played(number, month, attempt, 4, won))
        world = self.world.change(games_begun=number, calendar=calendar)
        return self.then(world, (WON if won else LOST)(term=ending))

    def every_month(self, happens):
        for at, month in enumerate(YEAR):
            happens(self.read_to(month), at, month)
        return self

    def used(self):
        told(self.changes, picker := Picker())
        return picker.used

    def last(self):
        return told(self.changes)[-1]
