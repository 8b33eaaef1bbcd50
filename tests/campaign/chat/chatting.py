"""The chat through the test client, at a table of any position."""

import re
from html import unescape
from itertools import count

from django.urls import reverse

from campaign.timeline import writer

_tokens = count()


def plain(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def seat_them(campaign, *members):
    """A member, or None for the owner, for each seat."""
    for number, member in enumerate(members):
        campaign.seats.create(number=number, member=member)
    with writer.locked(campaign):
        campaign.seated_game = campaign.head.game
        campaign.save(update_fields=("seated_game",))


class Talker:
    def __init__(self, client, campaign):
        self.client, self.campaign = client, campaign

    def url(self, name):
        return reverse(name, args=(self.campaign.pk,))

    def send(self, **data):
        return self.client.post(self.url("chat-say"), {"token": f"t{next(_tokens)}"} | data)

    def say(self, text, **data):
        return self.send(text=text, **data)

    def suggest(self, seat, verb, place):
        return self.send(kind="suggestion", seat=seat, verb=verb, place=place)

    def feed(self, **query):
        return self.client.get(self.url("chat"), query).content.decode()

    def _items(self, kind, **query):
        return re.findall(rf'<li class="chat-{kind} .*?</li>', self.feed(**query), flags=re.DOTALL)

    def lines(self, **query):
        return [plain(item) for item in self._items("line", **query)]

    def standing(self):
        return [plain(item) for item in self._items("plan")]

    def tap(self, choice, **data):
        self.campaign.refresh_from_db()
        data = {"choice": choice, "revision": self.campaign.revision} | data
        return self.client.post(self.url("table-move"), data, headers={"HX-Request": "true"})

    def accept(self):
        """Posts the first Accept form, and gives the text of the table that comes back."""
        form = re.search(
            r'name="revision" value="(\d+)".*?name="choice" value="(.*?)"', self.feed()
        )
        return plain(self.tap(unescape(form[2]), revision=form[1]).content.decode())
