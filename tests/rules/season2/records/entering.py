"""What the tests of entries by hand share."""

from rules.season2.tracker.starting import StartTracking
from tests.rules.season2.positions import check_wording


def warned(t, entry):
    """The codes of an entry's warnings. It is then made all the same."""
    warnings = entry.warnings(t.state)
    for warning in warnings:
        check_wording(warning)
    t.play(entry)
    return [warning.code.removeprefix("hand-") for warning in warnings]


def tracked(t, depth):
    """Two players at a real table, in their first turn."""
    t.play(StartTracking(2, depth))
    while not t.turn.number:
        if t.asking == "infection":
            t.reveal([next(iter(t.prompt.outcomes()))])
        else:
            t.play(t.prompt.answers[0])
    return t
