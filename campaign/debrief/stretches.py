"""Cuts a game into stretches: a turn's actions, its cards, and what came between."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import Literal

import msgspec

from campaign.models import Campaign, Entry
from campaign.timeline import reader, replay
from campaign.titles import AnyTitle, AnyView, title_of
from rules.kernel.facts import Fact
from rules.kernel.prompts import Answer, Question

Kind = Literal["actions", "cards", "hostile", "correction"]

END_ACTIONS = Answer("end-actions")
_TRACKED_CARDS = ("epidemic", "infection-drawn")  # a tracked turn has no actions to end


@dataclass(frozen=True)
class Position:
    entry: Entry
    state: object
    view: AnyView  # the whole team's


@dataclass(frozen=True)
class Stretch:
    kind: Kind
    before: Position
    positions: list[Position]  # after each of its entries

    @property
    def turn(self) -> int:
        return self.before.view.turn

    @property
    def after(self) -> Position:
        return self.positions[-1]

    @property
    def facts(self) -> list[Fact]:
        return [fact for each in self.positions for fact in reader.facts_of(each.entry)]

    @property
    def answers(self) -> list[Answer]:
        """With the cards that were revealed."""
        inputs = (i for each in self.positions for i in msgspec.json.decode(each.entry.inputs))
        return [msgspec.convert(each, Answer) for each in inputs if "verb" in each]


def of_game(campaign: Campaign, game: int) -> list[Stretch]:
    """From the first turn to the result. Empty if the game's positions were not stored."""
    title = title_of(campaign)
    positions = (_position(title, entry, state) for entry, state in replay.frames(campaign, game))
    found = []
    for (_turn, kind), run in groupby(_moves(title, positions), lambda move: move[:2]):
        moves = list(run)
        found.append(Stretch(kind, moves[0][2], [move[3] for move in moves]))
    return found


def _position(title: AnyTitle, entry: Entry, state: object) -> Position:
    public = title.view(state, ())
    if not title.private_seats:
        return Position(entry, state, public)
    team = tuple(seat for seat in range(len(public.seats)) if seat not in title.hostile(public))
    return Position(entry, state, title.view(state, team))


def _moves(
    title: AnyTitle, positions: Iterator[Position]
) -> Iterator[tuple[int, Kind, Position, Position]]:
    drawing_in = 0  # the turn whose cards have begun to come
    for before, after in pairwise(positions):
        view, entry = before.view, after.entry
        if not view.turn:
            continue
        if view.result:
            return
        on_screen = title.on_screen(view)
        tracked = not on_screen and any(f.code in _TRACKED_CARDS for f in reader.facts_of(entry))
        if tracked or reader.began_with(entry, END_ACTIONS):
            drawing_in = view.turn
        kind: Kind = "cards" if drawing_in == view.turn else "actions"
        if on_screen and entry.command:
            kind = "correction"
        elif isinstance(view.prompt, Question) and view.prompt.seat in title.hostile(view):
            kind = "hostile"
        yield view.turn, kind, before, after
