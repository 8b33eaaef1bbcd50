"""Run with -s to see the figures."""

import pytest

from tests.campaign.search.legacy.questions import SETS


@pytest.mark.sweep
@pytest.mark.parametrize("name", SETS)
def test_85_in_100_questions_have_their_answer_in_the_top_three(name):
    questions = SETS[name]
    first = sum(question.is_answered(within=1) for question in questions)
    missed = [question.text for question in questions if not question.is_answered()]
    found = len(questions) - len(missed)
    print(f"\n{name}: {found} of {len(questions)} in the top three, {first} first")
    assert found >= 0.85 * len(questions), missed
