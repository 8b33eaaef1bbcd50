"""What is stored or read: steps, saves and data files; and the manual's example."""

import re
from pathlib import Path

import pytest

from rules import season2
from rules.kernel.data import read_data
from rules.kernel.errors import MalformedError
from rules.season2.catalogue import Place, check_references
from rules.season2.hooks import FEATURES
from tests.rules.season2.positions import table

SAVED = season2.dump(table("lagos", "cairo", job="farmer").state)


def test_every_step_has_an_explicit_tag_of_its_own():
    tags = [kind.__struct_config__.tag for kind in season2.ENGINE.step_types()]
    assert len(set(tags)) == len(tags) > 50
    assert [tag for tag in tags if not re.fullmatch(r"[a-z0-9-]+", tag)] == []


@pytest.mark.parametrize(
    ("data", "named"),
    [
        (b"", "Not a saved game"),
        (b"[]", "Not a saved game"),
        (b'{"month": "\xff"}', "Not a saved game"),
        (b'{"shopping": []}', "shopping"),
        (SAVED[:-20], "Not a saved game"),
        (SAVED.replace(b'"end-turn"', b'"nap"'), "nap"),
        (SAVED.replace(b"city:cairo:1", b"city:atlantis:1"), "city:atlantis:1"),
        (SAVED.replace(b'"farmer"', b'"juggler"'), "juggler"),
        (SAVED.replace(b'"lagos"', b'"atlantis"'), "atlantis"),
    ],
    ids=range(9),
)
def test_a_malformed_save_says_what_is_wrong(data, named):
    with pytest.raises(MalformedError, match=named):
        season2.load(data)


@pytest.mark.parametrize("data", [b"id = ", b"\xff", b"id = 3", b'id = "a"', b'flavour = "a"'])
def test_a_malformed_data_file_is_named(tmp_path, data):
    (tmp_path / "place.toml").write_bytes(data)
    with pytest.raises(MalformedError, match=r"place\.toml: "):
        read_data(tmp_path / "place.toml", Place)


def test_data_that_names_a_missing_feature_is_refused():
    with pytest.raises(MalformedError, match="box names farmer"):
        check_references(FEATURES.keys() - {"farmer"})


def test_the_example_in_the_manual_runs():
    manual = (Path(__file__).parents[3] / "docs/engine.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], names)
    assert names["state"].world.calendar[0].month == "prologue"
