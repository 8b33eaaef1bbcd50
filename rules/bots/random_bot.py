"""A bot that plays any legal answer."""

from collections import Counter
from random import Random

from ..kernel.prompts import Answer, Question, Selection, Spread


class RandomBot:
    def __init__(self, seed: str) -> None:
        self._random = Random(seed)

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
