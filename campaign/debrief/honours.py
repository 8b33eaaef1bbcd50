"""What each player did, counted from the facts, and the honour that it earns them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext_lazy, ngettext

from campaign.timeline.reader import TURN_BEGAN
from rules.kernel.facts import Fact

from .criteria import Deed

TURNS = Deed(
    (TURN_BEGAN, "hostile-turn-began"),
    gettext_lazy("On watch"),
    "clock",
    lambda n: ngettext("played %(n)d turn", "played %(n)d turns", n),
)
TRAVELLING = Deed(
    ("travelled", "flew", "rushed"),
    gettext_lazy("Farthest travelled"),
    "compass",
    lambda n: ngettext("made %(n)d journey", "made %(n)d journeys", n),
)
SHARING = Deed(
    ("gave-card",),
    gettext_lazy("Open-handed"),
    "handshake",
    lambda n: ngettext("handed over %(n)d card", "handed over %(n)d cards", n),
)
EVENTS = Deed(
    ("event-played",),
    gettext_lazy("A sense of timing"),
    "sparkles",
    lambda n: ngettext("played %(n)d event", "played %(n)d events", n),
)


@dataclass(frozen=True)
class Record:
    who: str
    totals: dict[Deed, int]  # none is 0
    honour: Deed  # nobody did more of it, unless it is TURNS


def records(facts: Iterable[Fact], deeds: Sequence[Deed]) -> list[Record]:
    """One for everyone who had a turn or did a deed, in that order."""
    totals = _totals(facts, (*deeds, TURNS))
    honours: dict[str, Deed] = {}
    # No two get the same honour while there is another that they lead in.
    for sharing in (False, True):
        for deed in deeds:
            most = max((each[deed] for each in totals.values()), default=0)
            for who, done in totals.items():
                free = sharing or deed not in honours.values()
                if most and done[deed] == most and free:
                    honours.setdefault(who, deed)
    return [
        Record(who, {d: done[d] for d in (*deeds, TURNS) if done[d]}, honours.get(who, TURNS))
        for who, done in totals.items()
    ]


def _totals(facts: Iterable[Fact], deeds: Sequence[Deed]) -> dict[str, Counter[Deed]]:
    by_code = {code: deed for deed in deeds for code in deed.codes}
    totals: dict[str, Counter[Deed]] = {}
    for fact in facts:
        who = str(fact.params.get("who", ""))
        if fact.code == "reassigned" and who in totals:  # the same player goes on in a new role
            totals[str(fact.params["other"])] = totals.pop(who)
        elif deed := by_code.get(fact.code):
            who = str(fact.params.get(deed.doer, ""))
            if deed.doer != "who" and who not in totals:  # such as an epidemic
                continue
            amount = fact.params[deed.amount] if deed.amount else 1
            assert isinstance(amount, int)
            totals.setdefault(who, Counter())[deed] += amount
    return totals
