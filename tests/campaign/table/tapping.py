"""The table page through the test client, from any position."""

import re
from html import unescape

import msgspec

from campaign.models import Entry
from campaign.season2 import starting
from campaign.table.draft import SLOTS, parse, spell_out
from campaign.table.taps import is_own_move, moved_pawn
from campaign.timeline import reader, writer
from campaign.titles import title_of, title_seen


class Seated:
    visible_seats = ()

    def __init__(self, client, state, **fields):
        self.client = client
        self.campaign = writer.create("Test", secret="test", **fields)
        self.jump_to(state)

    def jump_to(self, state):
        self.campaign.refresh_from_db()
        title, head = title_of(self.campaign), self.campaign.head
        entry = Entry(inputs="[]", facts="[]", game=title.game(state), previous=head.revision)
        writer.append(self.campaign, entry, title.load(head), state)
        starting.give_ready_made_names(self.campaign)
        self.status, self.html = 200, self.get("play/")

    @property
    def view(self):
        self.campaign.refresh_from_db()
        return reader.seen_from(self.campaign, self.visible_seats)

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
            {"revision": self.campaign.public_revision} | data,
            headers={"HX-Request": "true"},
        )
        self.status, self.html = self.reply.status_code, self.reply.content.decode()
        return self

    def tap(self, choice, **data):
        return self.post("play/move/", choice=choice, **data)


def likeness(view, value):
    title = title_seen(view)
    return title.face(view, value) if value in title.cards else value


def next_choice(view, offered, filled, wanted):
    """The offered draft that gets furthest towards the wanted one, if any does."""
    for value in sorted(offered, key=len, reverse=True):
        draft = parse(value)
        further = draft.keys() > filled.keys() and all(draft[s] == filled[s] for s in filled)
        if further and all(likeness(view, draft[s]) == likeness(view, wanted[s]) for s in draft):
            return value
    return None


def tap_towards(t, answer):
    view, revision = t.view, t.campaign.revision
    wanted, filled = parse(spell_out(answer)), {}
    for _stage in SLOTS:
        if 'id="confirm-title"' in t.html:
            t.tap(t.choices[-1], confirmed="")
        elif 'class="card-set"' in t.html:
            draft = "&".join(f"{slot}={value}" for slot, value in filled.items())
            t.tap(draft, ticked="", cards=answer.cards)
            filled["cards"] = wanted["cards"]
        elif not filled and is_own_move(view, answer) and answer.place in t.lit:
            filled = {"place": answer.place}
            t.tap(f"place={answer.place}")
        elif not filled and moved_pawn(view, answer):
            filled = {"seat": wanted["seat"]}
            assert f"seat={answer.seat}" in t.choices
            t.tap(f"seat={answer.seat}")
        elif choice := next_choice(view, t.choices, filled, wanted):
            filled = parse(choice)
            t.tap(choice)
        else:
            slot = re.search(r'data-slot="(\w+)"', t.html)[1]
            assert wanted[slot] in t.lit, (answer, filled)
            filled[slot] = wanted[slot]
            t.tap("&".join(f"{slot}={value}" for slot, value in filled.items()))
        assert t.status == 200, (answer, t.text)
        t.campaign.refresh_from_db()
        if t.campaign.revision != revision:
            return msgspec.json.decode(t.campaign.head.inputs)[0]
    raise AssertionError(f"No run of taps made {answer}.")
