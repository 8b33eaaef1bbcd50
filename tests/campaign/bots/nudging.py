"""A person at a table with bots, whose page asks for the bots' steps."""

import re
from html import unescape

from campaign.bots import deciding
from campaign.timeline import reader
from rules.bots import Plan
from rules.bots.season2.reasons import TIDIES
from rules.kernel.prompts import Answer
from tests.campaign.seating.sitting import Person

BOT_FIRST = ("quick", "")


class Partner(Person):
    @property
    def view(self):
        self.campaign.refresh_from_db()
        return reader.seen_from(self.campaign)

    def nudge(self, **data):
        return self.post("play/bots/", **data).status

    def wait_for_bots(self, most=60):
        for _step in range(most):
            if self.nudge() == 204:
                return self.look()
        raise AssertionError("The bots never finish.")

    def suggest(self):
        return self.post("play/suggest/")


def plan_with(monkeypatch, choose):
    """Bots play what `choose(view, seats)` lists. Returns the seats of each call."""
    calls = []

    def plan_for(title, level, view, seats):
        calls.append(seats)
        steps = choose(view, seats)
        return Plan(tuple(steps), TIDIES()) if steps else None

    monkeypatch.setattr(deciding, "plan_for", plan_for)
    return calls


def drive(place):
    return Answer("drive", place=place)


def token(t):
    return unescape(re.search(r'name="plan" value="([^"]*)"', t.html)[1])


def accept(t, **data):
    return t.post("play/suggest/accept/", **{"plan": data.pop("plan", None) or token(t)} | data)
