"""The table page through the test client, from any position."""

import re
from html import unescape

from campaign import starting
from campaign.models import Entry
from campaign.table.draft import parse
from campaign.timeline import reader, writer
from rules.season2 import State
from rules.season2.catalogue import CARDS


class Seated:
    def __init__(self, client, state, **fields):
        self.client = client
        self.campaign = writer.create("Test", secret="test", **fields)
        before = reader.state_at(self.campaign.head)
        entry = Entry(inputs="[]", facts="[]", game=state.world.games_begun, previous=1)
        writer.append(self.campaign, entry, State(world=before.world), state)
        starting.give_ready_made_names(self.campaign)
        self.status, self.html = 200, self.get("play/")

    @property
    def view(self):
        self.campaign.refresh_from_db()
        return reader.view_of(self.campaign)

    @property
    def text(self):
        return " ".join(unescape(re.sub(r"<[^>]+>", " ", self.html)).split())

    @property
    def choices(self):
        return [
            unescape(value) for value in re.findall(r'name="choice" value="([^"]*)"', self.html)
        ]

    @property
    def lit(self):
        return set(re.findall(r'data-place="([^"]+)"[^>]*\sdata-lit', self.html))

    def get(self, path):
        return self.client.get(f"/campaigns/{self.campaign.pk}/{path}").content.decode()

    def post(self, path, **data):
        self.campaign.refresh_from_db()
        self.reply = self.client.post(
            f"/campaigns/{self.campaign.pk}/{path}",
            {"revision": self.campaign.revision} | data,
            headers={"HX-Request": "true"},
        )
        self.status, self.html = self.reply.status_code, self.reply.content.decode()
        return self

    def tap(self, choice, **data):
        return self.post("play/move/", choice=choice, **data)


def likeness(view, value):
    return view.world.face(value) if value in CARDS else value


def next_choice(view, offered, filled, wanted):
    """The offered draft that gets furthest towards the wanted one, if any does."""
    for value in sorted(offered, key=len, reverse=True):
        draft = parse(value)
        further = draft.keys() > filled.keys() and all(draft[s] == filled[s] for s in filled)
        if further and all(likeness(view, draft[s]) == likeness(view, wanted[s]) for s in draft):
            return value
    return None
