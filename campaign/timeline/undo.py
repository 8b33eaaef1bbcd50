"""Undo: within the running game, move the head back. The dealer makes sure nothing re-rolls."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import QuerySet

from campaign.models import Campaign, Entry
from campaign.titles import title_of
from rules.kernel.facts import Fact
from rules.kernel.undone import UNDONE

from .reader import facts_of, head_of
from .secret_moves import public_head
from .writer import StaleError, encode, locked, move_head


class ConfirmationNeededError(Exception):
    """The undo would take back something that the group has seen."""


@dataclass(frozen=True)
class Undo:
    taken_back: list[Entry]  # newest first
    restored: Entry

    @property
    def past_a_reveal(self) -> bool:
        return any(entry.revealed for entry in self.taken_back)

    def facts(self, seats: tuple[int, ...] = ()) -> list[Fact]:
        return [fact for entry in reversed(self.taken_back) for fact in facts_of(entry, seats)]


def possible(campaign: Campaign) -> bool:
    """A practice game may begin in mid-game, with nothing before it."""
    head = head_of(campaign)
    return campaign.under_way and head.game > 0 and head.previous is not None


def plan(campaign: Campaign, *, hostile: bool = False) -> Undo | None:
    """The last move with all its stages, but never more than it takes to reach a reveal.

    If bots have moved since a person did, it is that person's move, and all of theirs.
    Only the `hostile` seat knows of its secret moves. For the others, they go with the move before.
    """
    if not possible(campaign):
        return None
    head = head_of(campaign)
    known = head if hostile else public_head(campaign)
    first = _since_a_person_moved(campaign, known)
    taken_back = [head]
    if first != head.revision:
        taken_back = list(_moves(campaign).filter(revision__gte=first).defer("position").reverse())
    while True:
        previous = taken_back[-1].previous
        assert previous is not None
        earlier = campaign.entries.select_related("world").get(revision=previous)
        if earlier.revealed or not earlier.midway:
            return Undo(taken_back, earlier)
        taken_back.append(earlier)


def _moves(campaign: Campaign) -> QuerySet[Entry]:
    game = head_of(campaign).game
    return campaign.entries.filter(game=game, undone=False).exclude(previous=None)


def _since_a_person_moved(campaign: Campaign, last: Entry) -> int:
    """The revision of the earliest move to take back."""
    if not last.by_bot or all(campaign.games.get(number=last.game).bots or [""]):
        return last.revision
    moves = _moves(campaign).filter(by_bot=False, revision__lt=last.revision)
    # The first of them started the game, which is not what anyone means to take back.
    latest = moves.values_list("revision", flat=True).reverse()[:2]
    return latest[0] if len(latest) == 2 else last.revision


def undo(
    campaign: Campaign,
    revision: int,
    *,
    confirmed: bool = False,
    actor: str = "",
    told: Sequence[Fact] = (),
    hostile: bool = False,
) -> Undo:
    """`told` is what the log is to say about it."""
    with locked(campaign):
        undoing = plan(campaign, hostile=hostile)
        if undoing is None or revision != campaign.revision:
            raise StaleError
        if undoing.past_a_reveal and not confirmed:
            raise ConfirmationNeededError
        title, head, restored = title_of(campaign), head_of(campaign), undoing.restored
        campaign.entries.filter(pk__in=[e.pk for e in undoing.taken_back]).update(undone=True)
        for entry in undoing.taken_back:
            title.on_undo(campaign, entry)
        facts = [*told, UNDONE()] if undoing.past_a_reveal else told
        if facts:  # for the log alone: the head never rests on it
            campaign.entries.create(
                revision=campaign.revision + 1,
                actor=actor,
                game=head.game,
                inputs="[]",
                facts=encode(facts),
                world=restored.world,
            )
        move_head(campaign, restored, title.load(head), title.load(restored))
    return undoing
