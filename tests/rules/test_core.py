"""A title's core knows no job, role, event, sticker or module by name."""

import ast
from pathlib import Path

import pytest

from rules import classic, season2
from rules.classic import terms as classic_terms
from rules.season2 import terms as season2_terms

FOLDERS = {"roles", "events", "modules", "content", "legacy"}  # of features


def nodes(title, kind):
    root = Path(title.__file__).parent
    core = (path for path in root.rglob("*.py") if path.relative_to(root).parts[0] not in FOLDERS)
    trees = ((path.name, ast.parse(path.read_text(encoding="utf-8"))) for path in core)
    return [(name, n) for name, tree in trees for n in ast.walk(tree) if isinstance(n, kind)]


@pytest.mark.parametrize(
    ("title", "features", "examples", "shared_words"),
    [
        # A kind of card.
        (classic, classic_terms.FEATURES, {"medic", "airlift", "superbug", "dose"}, {"mutation"}),
        # A key of the markings, and the stand-in for a character, each with a feature of its name.
        (season2, season2_terms.FEATURES, {"farmer", "recon"}, {"population", "haven-worker"}),
    ],
    ids=["classic", "season2"],
)
def test_the_core_holds_no_id_of_a_feature(title, features, examples, shared_words):
    ids = {id for id, each in features.items() if type(each).__module__.split(".")[2] in FOLDERS}
    assert examples <= ids
    named = [(name, n.value) for name, n in nodes(title, ast.Constant) if n.value in ids]
    assert [each for each in named if each[1] not in shared_words] == []


@pytest.mark.parametrize("title", [classic, season2], ids=["classic", "season2"])
def test_the_core_imports_no_feature(title):
    imports = [(name, node.module or "") for name, node in nodes(title, ast.ImportFrom)]
    assert [each for each in imports if each[1].split(".")[0] in FOLDERS] == []
