"""Draws and scratch boxes that a person answers from the real components."""

from dataclasses import dataclass
from fractions import Fraction

from campaign.table.draft import spell_out
from campaign.ui.faces import CardFace
from rules.kernel.prompts import Draw, Prompt, Question, revealed
from rules.season2 import View

from ..components import card_face, grouped
from ..wording import Words


@dataclass(frozen=True, slots=True)
class Outcome:
    face: CardFace
    choice: str
    chance: Fraction


def as_question(view: View) -> Question | None:
    """The prompt with its outcomes as answers, so that the page can treat all prompts alike."""
    prompt: Prompt | None = view.prompt
    if prompt is None or isinstance(prompt, Question):
        return prompt
    assert view.revealing is not None
    outcomes = prompt.outcomes() if isinstance(prompt, Draw) else prompt.symbols
    return Question(view.revealing, None, tuple(map(revealed, outcomes)))


def likeliest_first(view: View, words: Words, draw: Draw) -> list[Outcome]:
    chances = draw.outcomes()
    outcomes = [
        Outcome(
            card_face(view.world, words, copies[0]),
            spell_out(revealed(copies[0])),
            sum((chances[card] for card in copies), Fraction()),
        )
        for copies in grouped(view.world, chances)
    ]
    return sorted(outcomes, key=lambda outcome: (-outcome.chance, outcome.face.title))
