"""A group with a real box, using the site's own pages and services."""

import re
from html import unescape

from django.urls import reverse

from campaign.season2 import starting
from campaign.season2.storage import snapshots
from campaign.timeline import writer
from rules import season2
from rules.bots.random_bot import RandomBot
from rules.kernel.prompts import Scratch, revealed
from rules.season2 import catching_up, tracker
from rules.season2.catalogue import Link
from rules.season2.records import Result, SetLink, SetPopulations
from tests.campaign.season2.record.pages import Page
from tests.campaign.timeline.playing import question, state

_TASK = re.compile(
    r'name="changes" value="([^"]*)">\s*<input type="hidden" name="do" value="(\w+)">'
    r".*?</span>\s*<span>([^<]*)",
    re.DOTALL,
)


def caught_up(wins, *, checked=True):
    """Every month so far was won. From May on, cities can be forsaken and Lima is on the grid."""
    campaign = writer.create("Ours", has_box=True, secret="ours")
    writer.play(campaign, catching_up.BeginCatchUp())
    writer.play(campaign, catching_up.WriteCalendar((Result(won=True),) * wins, rationing=4))
    late = wins >= 4
    progress = catching_up.Progress(set_off=("turning-point-1",) if late else ())
    writer.play(campaign, catching_up.CatchUp(progress))
    if late:
        writer.play(campaign, SetLink(Link("lima", "sao-paulo", "line")))
        writer.play(campaign, SetPopulations({"lima": 1}))
    if checked:
        writer.play(campaign, catching_up.AssumeAsPrinted())
    return campaign


class Group:
    def __init__(self, client, campaign):
        self.client, self.campaign = client, campaign

    @property
    def world(self):
        self.campaign.refresh_from_db()
        return snapshots.world_of(self.campaign)

    def open(self, name, *args):
        return Page.open(self.client, name, self.campaign, *args)

    def play(self, move):
        return writer.play(self.campaign, move)

    def play_on_screen(self, seed="ours", until=lambda s: not s.agenda):
        starting.start_game(self.campaign, ("Alex", "Sam"), prologue=False)
        bot = RandomBot(seed)
        while not until(state(self.campaign)):
            asked = question(self.campaign)
            self.play(revealed("blank") if isinstance(asked, Scratch) else bot.answer(asked))

    def begin_at_the_table(self):
        starting.start_game(self.campaign, ("Alex", "Sam"), prologue=False, depth="result")
        while not state(self.campaign).turn.number:
            answers = question(self.campaign).answers
            self.play(answers[-1] if answers[-1].verb == "commit" else answers[0])

    def finish(self, *, won=True, plague=(), buy=0):
        self.play(tracker.FinishTracking(season2.GameResult(won, plague=tuple(plague))))
        while self.campaign.under_way:
            answers = question(self.campaign).answers
            buying = buy and answers[-1].verb == "commit" and answers[0].verb != "put-back"
            self.play(answers[0] if buying else answers[-1])
            buy -= bool(buying)

    def close_at_the_table(self, **result):
        self.begin_at_the_table()
        self.finish(**result)

    def record(self, name, changes, *args, in_box=True):
        """Answers whatever the page asks."""
        page = self.open(name, *args).send(changes | {"in_box": "shown" if in_box else "to-do"})
        return page.confirm() if page.asks else page

    def void(self, **ticks):
        """The page that asks for the confirmation."""
        return self.open("void-game", self.world.calendar[-1].game).send(ticks)

    def undo(self, revision):
        url = reverse("record-undo", args=(self.campaign.pk,))
        return self.client.post(url, {"entry": revision}, follow=True)

    def tasks(self):
        """By their text: the token, and whether it is ticked."""
        found = _TASK.findall(self.open("box").text)
        return {unescape(text).strip(): (token, do == "untick") for token, do, text in found}

    def to_do(self):
        return [text for text, (_token, done) in self.tasks().items() if not done]

    def first_token(self):
        return next(
            token for token, do, _text in _TASK.findall(self.open("box").text) if do == "tick"
        )

    def tick(self, token, do="tick"):
        url = reverse("box", args=(self.campaign.pk,))
        return self.client.post(url, {"changes": token, "do": do}, follow=True)

    def matches(self):
        return self.open("box").send({"do": "matches"})
