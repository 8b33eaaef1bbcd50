"""Model-labelled questions, and a campaign for each month in which they are asked."""

from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from rules import season2
from rules.season2.calendar import YEAR
from tests.campaign.search.asking import ask
from tests.rules.season2.positions import campaign

# What a group has opened in play by that month, besides the legacy deck.
OPENED = {
    "february": "package-1",
    "march": "package-5 door-a",
    "may": "package-4 door-60",
    "june": "package-6",
    "july": "package-7",
    "august": "package-2",
    "october": "package-3",
    "november": "door-59 door-19 door-17",
    "december": "package-8 door-22",
}
CARDS_AT_SET_UP = dict(zip(YEAR, (6, 6, 5, 2, 2, 2, 3, 4, 4, 5, 5, 4), strict=True))


class Question(NamedTuple):
    when: str
    text: str
    answers: list[str]

    def found(self):
        return ask(None if self.when == "classic" else world_in(self.when), self.text)

    def is_answered(self, within=3):
        return not set(self.answers).isdisjoint(self.found()[:within])


@cache
def world_in(month):
    if month == "prologue":
        return season2.new_campaign().world
    months = YEAR[: YEAR.index(month) + 1]
    cards = [f"card-{len(months):02}-{n:02}" for n in range(1, CARDS_AT_SET_UP[month] + 1)]
    opened = [*cards, *" ".join(OPENED.get(each, "") for each in months).split()]
    return campaign(month=month, read_up=True, opened=opened).world


def read(name):
    paths = Path(__file__).parents[1].rglob(name)
    lines = (line for path in paths for line in path.read_text(encoding="utf-8").splitlines()[1:])
    rows = (line.split(" | ") for line in lines)
    questions = [Question(when, text, answers.split()) for when, text, answers in rows]
    return sorted(questions, key=lambda question: sha256(question.text.encode()).digest())


# The hashes decide which half a question is in, so nobody chose.
SETS = {
    "tuning": read("questions.txt")[:50],
    "set-aside": read("questions.txt")[50:],
    "more": read("more-questions.txt"),
    "fresh": read("fresh-questions.txt"),
}
