"""A bot that plays any legal answer."""

from collections import Counter
from random import Random
from typing import Protocol

from msgspec import structs

from ..kernel.prompts import Answer, Prompt, Question, Selection, Spread
from .advice import Plan


class Asking(Protocol):
    @property
    def prompt(self) -> Prompt | None: ...


__all__ = ["RandomBot"]


class RandomBot:
    def __init__(self, seed: str) -> None:
        self._random = Random(seed)

    def plan(self, view: Asking, seats: tuple[int, ...]) -> Plan | None:
        """It has no reasons, so it gives the question as one."""
        question = view.prompt
        if not isinstance(question, Question) or question.seat not in (None, *seats):
            return None
        own = tuple(answer for answer in question.answers if answer.by in (None, *seats))
        return Plan((self.answer(structs.replace(question, answers=own)),), question.text)

    def answer(self, question: Question) -> Answer:
        form, random = question.form, self._random
        if isinstance(form, Spread):
            room = [place for place, limit in form.limits.items() for _cube in range(limit)]
            cubes = Counter(random.sample(room, form.total))
            return Answer(form.verb, cubes=tuple(cubes.items()))
        if isinstance(form, Selection):
            size = random.randint(form.least, form.most)
            return Answer(form.verb, cards=tuple(random.sample(form.cards, size)))
        # A verb first, or moves with many destinations would crowd out all the rest.
        verb = random.choice(list(dict.fromkeys(answer.verb for answer in question.answers)))
        return random.choice([answer for answer in question.answers if answer.verb == verb])
