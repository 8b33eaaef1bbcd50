"""Ready-made answers to a spread of cubes."""

import pytest

from rules.kernel.prompts import Spread


@pytest.mark.parametrize(
    ("limit", "expected"), [(9, {"a": 6, "b": 2}), (5, {"a": 5, "b": 3}), (3, {"a": 3, "b": 5})]
)
def test_a_weighted_spread_follows_the_weights_up_to_the_limits(limit, expected):
    form = Spread("supply", 8, {"a": limit, "b": 9, "c": 9}, weights={"a": 3, "b": 1})
    assert dict(form.weighted().cubes) == expected
    assert form.accepts(form.weighted())
