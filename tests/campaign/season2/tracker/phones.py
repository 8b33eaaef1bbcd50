"""A tracked game, and a phone that queues taps as static/js/outbox.js does."""

import json
import re
from html import unescape
from urllib.parse import urlencode
from uuid import uuid4

from campaign.season2 import starting
from campaign.season2.storage import snapshots
from campaign.table.taps import as_question
from campaign.timeline import writer
from rules.season2 import tracker
from tests.campaign.season2.browsing.visiting import url
from tests.campaign.timeline.playing import with_crew

NINE = "lagos lagos london london cairo cairo tripoli istanbul washington"


def tracked_game(campaign=None, *, cubes=False, nine=NINE, players=("", "")):
    """In its first turn. Without `nine`, the set-up draws whatever comes first."""
    if campaign is None:
        starting.give_ready_made_names(campaign := with_crew())
    starting.start_game(campaign, players, prologue=False, depth="decks")
    cards = nine.split()
    while not (view := snapshots.view_of(campaign)).turn:
        answers = as_question(view).answers
        if view.tracking.observing and cards:
            writer.play(campaign, tracker.DrewInfection(cards.pop(0)))
        else:
            wanted = cubes and tracker.TRACK_CUBES in answers
            writer.play(campaign, tracker.TRACK_CUBES if wanted else answers[0])
    return campaign


class Phone:
    def __init__(self, client, campaign, person="owner"):
        self.client, self.campaign, self.person = client, campaign, person
        self.name, self.waiting, self.answers, self.reply = uuid4().hex, [], [], {}
        self.look()

    def look(self):
        self.campaign.refresh_from_db()
        self.shown = {"seen": self.campaign.revision, "game": self.campaign.head.game}
        return self

    def add(self, label, fields, **more):
        item = {"id": uuid4().hex, "label": label, "fields": urlencode(fields)}
        self.waiting.append(item | self.shown | more)
        return self

    def tap(self, names, **more):
        for name in names.split():
            plain = name in ("epidemic", "undo")
            self.add(name, {"what": name} if plain else {"what": "infection", "kind": name}, **more)
        return self

    def post(self):
        batch = {"outbox": self.name, "person": self.person, "answers": self.answers}
        data = {"batch": json.dumps(batch | {"items": self.waiting})}
        response = self.client.post(url("outbox", self.campaign), data)
        self.campaign.refresh_from_db()
        return response

    def send(self):
        self.reply = self.post().json()
        self.waiting = [item for item in self.waiting if item["id"] not in self.reply["done"]]
        return self

    @property
    def question(self):
        return " ".join(unescape(re.sub("<[^>]*>", " ", self.reply["question"])).split())

    @property
    def choices(self):
        return re.findall(r'data-answer="\w+ ([\w-]+)"', self.reply["question"])

    def answer(self, choice):
        self.answers += re.findall(rf'data-answer="(\w+ {choice})"', self.reply["question"])[:1]
        assert choice in self.choices, self.question
        return self.send()
