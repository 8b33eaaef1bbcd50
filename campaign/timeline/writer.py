"""The one writer: check the revision, run the engine, append, move the head. One transaction."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import msgspec
from django.db import transaction
from django.utils import timezone

from campaign.models import Campaign, Entry, WorldSnapshot
from campaign.titles import AnyTitle, title_of
from rules.kernel.agenda import Position, Step
from rules.kernel.facts import Fact
from rules.kernel.prompts import Answer, Chance, Question
from rules.kernel.verbs import CARRY_ON

from . import deltas
from .reader import began_with, head_of

Move = Answer | Step[Any]
Dealing = Callable[[Any, Chance], Answer | None]
Waiting = Callable[[Question], bool]  # whether a routine question is put to a person all the same

_KEPT_BY_THE_WRITER = ("revision", "head", "updated", "month", "attempt", "rationing", "under_way")


class StaleError(Exception):
    """The campaign has moved on since the page that sent this was drawn."""


def create(name: str, **fields: Any) -> Campaign:
    """A campaign with an unopened box."""
    with transaction.atomic():
        campaign = Campaign.objects.create(name=name, **fields)
        title = title_of(campaign)
        append(campaign, Entry(inputs="[]", facts="[]"), title.blank(), title.new())
    return campaign


@contextmanager
def locked(campaign: Campaign) -> Iterator[bool]:
    """Hold the write lock, with `campaign` brought up to date. Yields whether it had changed."""
    with transaction.atomic():
        if "_locked" in vars(campaign):  # by a caller, so it is up to date already
            yield False
            return
        # No join: after a wait, PostgreSQL would miss the head that the other writer made.
        fresh = Campaign.objects.select_for_update().get(pk=campaign.pk)
        changed = (fresh.stamp, fresh.head_id) != (campaign.stamp, campaign.head_id)
        if not changed:
            fresh.head = campaign.head
        for field in Campaign._meta.concrete_fields:
            setattr(campaign, field.attname, getattr(fresh, field.attname))
        campaign.head = fresh.head
        vars(campaign)["_locked"] = True
        try:
            yield changed
        finally:
            del vars(campaign)["_locked"]


def play(
    campaign: Campaign,
    move: Move,
    *,
    revision: int | None = None,
    actor: str = "",
    person: int | None = None,
    dealer: Dealing | None = None,
    routine: bool = True,
    waits: Waiting | None = None,
    by_bot: bool = False,
    told: Sequence[Fact] = (),
    by_hand: Mapping[str, Any] | None = None,
) -> Entry:
    """Store a move and all that follows by itself. `campaign` is up to date afterwards.

    `revision` is the one that the move was made against; without it the move is taken as it
    comes. `told` goes into the log before it. `by_hand` is what the group has changed in its real
    box as well, if it has said. Raises StaleError or IllegalMoveError, and then changes nothing.
    """
    with locked(campaign):
        if revision is not None and revision != campaign.revision:
            return _repeat_of(campaign, move, revision)
        title = title_of(campaign)
        before, dealer = title.load(head_of(campaign)), dealer or title.dealer(campaign)
        waits = (waits or _holding(campaign)) if routine else _always
        entry = Entry(actor=actor, person=person, by_bot=by_bot)
        _store(campaign, entry, before, move, dealer, waits, told, by_hand)
        return entry


def play_all(campaign: Campaign, moves: Iterable[Move], *, dealer: Dealing | None = None) -> None:
    """Store a run of moves, routine answers included, as an entry each: all of them or none."""
    with locked(campaign):
        title = title_of(campaign)
        state, dealer = title.load(head_of(campaign)), dealer or title.dealer(campaign)
        for move in moves:
            state = _store(campaign, Entry(), state, move, dealer, _always)


def _store(
    campaign: Campaign,
    entry: Entry,
    before: Position,
    move: Move,
    dealer: Dealing,
    waits: Waiting,
    preface: Sequence[Fact] = (),
    by_hand: Mapping[str, Any] | None = None,
) -> Position:
    title = title_of(campaign)
    after, inputs, facts, revealed = before, list[Move](), list(preface), False
    following: Move | None = move
    while following is not None:
        after, told, reveals = title.engine.apply(after, following, dealer)
        inputs += [following, *reveals]
        facts += told
        revealed |= bool(reveals) or any(title.phrases[f.code].tone == "reveal" for f in told)
        following = _routine_answer(title, after, waits)
    entry.game = title.game(after) if before.agenda or after.agenda else 0
    entry.inputs, entry.facts = encode(inputs), encode(facts)
    entry.previous = head_of(campaign).revision
    entry.revealed, entry.midway = revealed, title.half_made(after)
    entry.command = "" if isinstance(move, Answer) else str(move.__struct_config__.tag)
    title.on_move(campaign, entry, before, move, after, by_hand)
    append(campaign, entry, before, after)
    if before.agenda and not after.agenda:
        # A command that ends a game can be a void, whose undo needs the position before it.
        kept = (entry.revision, entry.previous if entry.command else entry.revision)
        closed = campaign.entries.filter(game=entry.game).exclude(revision__in=kept)
        closed.exclude(delta="").update(position="")  # format 1 has no deltas
    return after


def append(campaign: Campaign, entry: Entry, before: Position, after: Position) -> None:
    title = title_of(campaign)
    world = title.world(after)
    if campaign.head and title.world(before) == world:
        entry.world = campaign.head.world
    elif world is not None:
        entry.world = WorldSnapshot.objects.create(campaign=campaign, data=encode(world))
    if campaign.head is None:
        title.on_create(campaign, after)
    entry.position = title.dump(after).decode()
    if entry.game and campaign.head:
        entry.delta = deltas.between(campaign.head, entry)
    entry.campaign, entry.revision = campaign, campaign.revision + 1
    entry.save()
    move_head(campaign, entry, before, after)


def move_head(campaign: Campaign, entry: Entry, before: Position, after: Position) -> None:
    title_of(campaign).write_models(campaign, before, after)
    campaign.head, campaign.revision = entry, campaign.revision + 1
    campaign.updated = timezone.now()
    campaign.save(update_fields=_KEPT_BY_THE_WRITER)


def encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _always(question: Question) -> bool:
    return True


def _holding(campaign: Campaign) -> Waiting:
    return lambda question: campaign.hold and question.routine == CARRY_ON


def _routine_answer(title: AnyTitle, state: Position, waits: Waiting) -> Answer | None:
    prompt = title.engine.ask(state)
    if not isinstance(prompt, Question) or prompt.routine is None or waits(prompt):
        return None
    return prompt.routine


def _repeat_of(campaign: Campaign, move: Move, revision: int) -> Entry:
    """A double tap or a retry finds the entry that its first try made."""
    entry = campaign.entries.filter(revision=revision + 1, undone=False).first()
    if entry is None or not began_with(entry, move):
        raise StaleError
    return entry
