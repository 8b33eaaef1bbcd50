"""Reading pages as a person would, and playing games to have something to read."""

from html.parser import HTMLParser
from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import Image

from campaign.season2 import starting
from campaign.season2.storage import snapshots
from campaign.timeline import writer
from rules.bots.random_bot import RandomBot

PAGES = (
    *("overview", "map", "characters", "calendar", "cities", "cards", "rules", "history"),
    *("settings", "edit-havens", "delete-campaign"),
)


class Page(HTMLParser):
    """`text` is what can be read; `values` is what an untouched form would send."""

    def __init__(self, response):
        super().__init__()
        assert response.status_code == 200
        self.html, self.values, self._words = response.content.decode(), {}, []
        self.feed(self.html)
        self.text = " ".join(" ".join(self._words).split())

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        unsent = attrs.get("type") in ("radio", "checkbox", "file") and "checked" not in attrs
        if tag == "input" and not unsent:
            self.values[attrs["name"]] = attrs.get("value", "")

    def handle_data(self, data):
        self._words.append(data)


def url(name, campaign, *args):
    return reverse(name, args=(campaign.pk, *args))


def visit(client, name, campaign, *args, **query):
    return Page(client.get(url(name, campaign, *args), query))


def picture(colour="teal"):
    data = BytesIO()
    Image.new("RGB", (90, 60), colour).save(data, "PNG")
    return SimpleUploadedFile("me.png", data.getvalue())


def play_until(campaign, stop=lambda view: False):
    bot = RandomBot("pages")
    while campaign.under_way and not stop(view := snapshots.view_of(campaign)):
        writer.play(campaign, bot.answer(view.prompt))


def lose_a_game(campaign, *, prologue=False, players=("Alex", "Sam")):
    campaign.secret = "pages"
    campaign.save()
    starting.start_game(campaign, players, prologue=prologue)
    play_until(campaign)
    assert campaign.games.last().won is False
