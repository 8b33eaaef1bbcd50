"""The one writer: check the revision, run the engine, append, move the head. One transaction."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from django.db import transaction
from django.utils import timezone

from rules import season2
from rules.kernel.agenda import Step
from rules.kernel.facts import Fact
from rules.kernel.prompts import Answer, Chance, Question
from rules.season2 import State, World
from rules.season2.phrases import PHRASES
from rules.season2.verbs import CARRY_ON

from ..models import Campaign, Entry, WorldSnapshot
from . import mapper
from .reader import head_of, state_at

Move = Answer | Step[State]
Dealing = Callable[[State, Chance], Answer | None]
Waiting = Callable[[Question], bool]  # whether a routine question is put to a person all the same

_KEPT_BY_THE_WRITER = ("revision", "head", "updated", "month", "attempt", "rationing", "under_way")


class StaleError(Exception):
    """The campaign has moved on since the page that sent this was drawn."""


def create(name: str, **fields: Any) -> Campaign:
    """A campaign with an unopened box."""
    with transaction.atomic():
        campaign = Campaign.objects.create(name=name, **fields)
        state = season2.new_campaign()
        entry = Entry(inputs="[]", facts="[]")
        append(campaign, entry, State(), state)
    return campaign


@contextmanager
def locked(campaign: Campaign) -> Iterator[None]:
    """Hold the write lock, with `campaign` brought up to date."""
    with transaction.atomic():
        # No join: after a wait, PostgreSQL would miss the head that the other writer made.
        fresh = Campaign.objects.select_for_update().get(pk=campaign.pk)
        if (fresh.stamp, fresh.head_id) == (campaign.stamp, campaign.head_id):
            fresh.head = campaign.head
        for field in Campaign._meta.concrete_fields:
            setattr(campaign, field.attname, getattr(fresh, field.attname))
        campaign.head = fresh.head
        yield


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
) -> Entry:
    """Store a move and all that follows by itself. `campaign` is up to date afterwards.

    `revision` is the one that the move was made against; without it the move is taken as it
    comes. Raises StaleError or IllegalMoveError, and then changes nothing.
    """
    with locked(campaign):
        if revision is not None and revision != campaign.revision:
            return _repeat_of(campaign, move, revision)
        before = state_at(head_of(campaign))
        dealer = dealer or season2.Dealer(campaign.secret, real_box=campaign.has_box)
        waits = (waits or _holding(campaign)) if routine else _always
        entry = Entry(actor=actor, person=person)
        _store(campaign, entry, before, move, dealer, waits)
        return entry


def play_all(campaign: Campaign, moves: Iterable[Move], *, dealer: Dealing | None = None) -> None:
    """Store a run of moves, routine answers included, as an entry each: all of them or none."""
    with locked(campaign):
        state = state_at(head_of(campaign))
        dealer = dealer or season2.Dealer(campaign.secret, real_box=campaign.has_box)
        for move in moves:
            state = _store(campaign, Entry(), state, move, dealer, _always)


def _store(
    campaign: Campaign, entry: Entry, before: State, move: Move, dealer: Dealing, waits: Waiting
) -> State:
    after, inputs, facts, revealed = before, list[Move](), list[Fact](), False
    following: Move | None = move
    while following is not None:
        after, told, reveals = season2.apply(after, following, dealer)
        inputs += [following, *reveals]
        facts += told
        revealed |= bool(reveals) or any(PHRASES[f.code].tone == "reveal" for f in told)
        following = _routine_answer(after, waits)
    entry.game = after.world.games_begun if before.agenda or after.agenda else 0
    entry.inputs, entry.facts = encode(inputs), encode(facts)
    entry.previous = head_of(campaign).revision
    entry.revealed, entry.midway = revealed, _half_made(after)
    append(campaign, entry, before, after)
    if before.agenda and not after.agenda:
        campaign.entries.filter(game=entry.game).exclude(pk=entry.pk).update(table="")
    return after


def append(campaign: Campaign, entry: Entry, before: State, after: State) -> None:
    if campaign.head and before.world == after.world:
        entry.world = campaign.head.world
    else:
        entry.world = WorldSnapshot.objects.create(campaign=campaign, data=encode(after.world))
    entry.table = season2.dump(msgspec.structs.replace(after, world=World())).decode()
    entry.campaign, entry.revision = campaign, campaign.revision + 1
    entry.save()
    move_head(campaign, entry, before, after)


def move_head(campaign: Campaign, entry: Entry, before: State, after: State) -> None:
    mapper.write(campaign, before, after)
    campaign.head, campaign.revision = entry, campaign.revision + 1
    campaign.updated = timezone.now()
    campaign.save(update_fields=_KEPT_BY_THE_WRITER)


def encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _half_made(state: State) -> bool:
    in_play = state.playing and state.turn.number > 0 and not state.tracked
    return in_play and not state.agenda[-1].at_rest


def _always(question: Question) -> bool:
    return True


def _holding(campaign: Campaign) -> Waiting:
    return lambda question: campaign.hold and question.routine == CARRY_ON


def _routine_answer(state: State, waits: Waiting) -> Answer | None:
    prompt = season2.ask(state)
    if not isinstance(prompt, Question) or prompt.routine is None or waits(prompt):
        return None
    return prompt.routine


def _repeat_of(campaign: Campaign, move: Move, revision: int) -> Entry:
    """A double tap or a retry finds the entry that its first try made."""
    entry = campaign.entries.filter(revision=revision + 1, undone=False).first()
    if entry is None or not entry.inputs.startswith(f"[{encode(move)}"):
        raise StaleError
    return entry
