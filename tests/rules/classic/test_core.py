"""The core knows no role, event, epidemic, emergency or module by name."""

import ast
from pathlib import Path

from rules import classic
from rules.classic.hooks import FEATURES

CORE = sorted(Path(classic.__file__).parent.glob("*.py"))
FOLDERS = ("roles", "events", "modules")
KINDS_OF_CARD = {"mutation"}  # shares its word with a module


def nodes(kind):
    trees = ((path, ast.parse(path.read_text(encoding="utf-8"))) for path in CORE)
    return [
        (p.name, node) for p, tree in trees for node in ast.walk(tree) if isinstance(node, kind)
    ]


def test_the_core_holds_no_id_of_a_feature():
    ids = {id for id, each in FEATURES.items() if type(each).__module__.split(".")[2] in FOLDERS}
    assert {"medic", "airlift", "superbug", "dose"} <= ids
    named = [(name, n.value) for name, n in nodes(ast.Constant) if n.value in ids - KINDS_OF_CARD]
    assert named == []


def test_the_core_imports_no_feature():
    imports = [(name, node.module or "") for name, node in nodes(ast.ImportFrom)]
    assert [each for each in imports if each[1].split(".")[0] in FOLDERS] == []
