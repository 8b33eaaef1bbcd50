"""“Try again from here”: a practice game that starts from a position of a finished game."""

from typing import Any

from campaign.models import Campaign, Entry
from campaign.seating.bot_seats import seat_bots
from campaign.seating.seats import has_secrets
from campaign.timeline import practice, writer
from campaign.timeline.reader import TURN_BEGAN

from .steps import Replay, Step


def start(replay: Replay, step: Step, person: int, actor: str) -> Campaign | None:
    if (state := starting_point(replay, step)) is None:
        return None
    game, turn = replay.game, state.turn.number
    heading = [
        fact
        for each in replay.steps
        for fact in each.facts
        if fact.code == TURN_BEGAN and fact.params["number"] == turn
    ]
    entry = Entry(game=game.number, actor=actor, inputs="[]", facts=writer.encode(heading))
    copy = practice.copy_of(replay.campaign, replay.title.as_practice(state), entry)
    copy.games.filter(number=game.number).update(players=game.players)
    if not all(game.bots):  # or there would be nothing to try
        seat_bots(copy, game.bots)
    if has_secrets(copy):
        copy.screen_holder = person
        copy.save(update_fields=("screen_holder",))
    return copy


def starting_point(replay: Replay, step: Step) -> Any:
    """The first state from `step` on with no move half made, or else the last before it.

    None for a game that is not over, was played at a table, or never reached a turn.
    """
    if not replay.over:
        return None
    title, at = replay.title, replay.entries.index(step.entry)
    for state in map(title.load, (*replay.entries[at:], *reversed(replay.entries[:at]))):
        if state.playing and state.turn.number and not title.half_made(state):
            return state if title.on_screen(title.view(state, ())) else None
    return None
