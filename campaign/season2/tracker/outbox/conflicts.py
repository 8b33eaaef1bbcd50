"""What other phones entered while an item waited."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Max
from django.utils import timezone

from campaign.models import Campaign, Entry
from campaign.timeline import reader
from rules.kernel.facts import Fact
from rules.season2 import Step
from rules.season2.records import TAG_PREFIX

UNNOTICED = 20  # seconds for which a tap may be on another phone's screen and not yet seen


@dataclass(frozen=True)
class Others:
    campaign: Campaign
    outbox: str

    def own_revisions(self, after: int) -> set[int]:
        receipts = self.campaign.receipts.filter(outbox=self.outbox, applied=True)
        return set(receipts.filter(revision__gt=after).values_list("revision", flat=True))

    def taps_since(self, seen: int) -> tuple[list[Entry], bool]:
        """Their taps that this phone knows nothing of, and whether they undid one that it knows."""
        known = max(seen, self._last_own_tap())
        if known >= self.campaign.revision:
            return [], False
        moves = self._moves_since(known)
        undos = self.campaign.revision - known - len(moves)  # an undo is a revision and no move
        taps = [e for e in moves if not (e.undone or e.command.startswith(TAG_PREFIX))]
        return taps, undos > sum(entry.undone for entry in moves)

    def taps_just_before(self, age: int) -> list[Entry]:
        """Their taps in the last moments before one of this phone's, made `age` seconds ago."""
        since = timezone.now() - timedelta(seconds=age + UNNOTICED)
        tapped = self.campaign.receipts.filter(
            ordered=True, applied=True, revision__gt=self._last_own_tap()
        )
        entries = self.campaign.entries.filter(revision__in=tapped.values("revision"), undone=False)
        return list(entries.filter(at__gte=since).exclude(previous=None).defer("position"))

    def records_like(self, facts: Sequence[Fact], seen: int) -> list[Entry]:
        """Their entries by hand about the character or place that these facts begin with."""
        subject = next((n for n in ("who", "place") if n in facts[0].params), "")
        own = self.own_revisions(seen)
        return [
            entry
            for entry in self._moves_since(seen)
            if entry.command.startswith(TAG_PREFIX) and not entry.undone
            if entry.revision not in own
            if any(
                subject and fact.params.get(subject) == facts[0].params[subject]
                for fact in reader.facts_of(entry)[:1]
            )
        ]

    def _last_own_tap(self) -> int:
        """Whatever came before it was either shown to this phone, or has been asked about."""
        receipts = self.campaign.receipts.filter(outbox=self.outbox, ordered=True)
        return receipts.aggregate(last=Max("revision"))["last"] or 0

    def _moves_since(self, revision: int) -> list[Entry]:
        entries = self.campaign.entries.filter(revision__gt=revision).exclude(previous=None)
        return list(entries.defer("position"))


def overlap(theirs: Sequence[Entry], mine: Sequence[Step | None]) -> int:
    """How many of my first commands they have entered too, up to their last or to mine."""
    for start in range(len(theirs)):
        pairs = list(zip(theirs[start:], mine, strict=False))
        if all(command and reader.began_with(entry, command) for entry, command in pairs):
            return len(pairs)
    return 0
