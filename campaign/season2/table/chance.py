"""Draws and scratch boxes that a person answers from the real components."""

from rules.kernel.prompts import Draw, Prompt, Question, revealed
from rules.season2 import View


def as_question(view: View) -> Question | None:
    """The prompt with its outcomes as answers, so that the page can treat all prompts alike."""
    prompt: Prompt | None = view.prompt
    if prompt is None or isinstance(prompt, Question):
        return prompt
    assert view.revealing is not None
    outcomes = prompt.outcomes() if isinstance(prompt, Draw) else prompt.symbols
    return Question(view.revealing, None, tuple(map(revealed, outcomes)))
