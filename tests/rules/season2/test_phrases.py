"""Read from the source, so that a phrase in a rare branch is checked too."""

import ast
import sys
from pathlib import Path
from string import Formatter

import pytest

from rules import classic, season2
from rules.kernel.facts import Phrase


def calls_of_phrases(game):
    for name, module in list(sys.modules.items()):
        if name.startswith(f"{game.__name__}."):
            for node in ast.walk(ast.parse(Path(module.__file__).read_bytes())):
                if isinstance(node, ast.Call):
                    either = isinstance(node.func, ast.IfExp)
                    for called in (node.func.body, node.func.orelse) if either else (node.func,):
                        phrase = vars(module).get(getattr(called, "id", ""))
                        if isinstance(phrase, Phrase):
                            yield phrase, {keyword.arg for keyword in node.keywords}


@pytest.mark.parametrize("game", [season2, classic])
def test_every_phrase_is_told_with_the_parameters_that_its_sentence_names(game):
    calls = list(calls_of_phrases(game))
    assert len(calls) > 100
    for phrase, given in calls:
        named = {field for _, field, _, _ in Formatter().parse(phrase.sentence) if field}
        assert named <= given, phrase.code
