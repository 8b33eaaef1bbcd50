"""Season 2's engine, as the shared parts of the site use it."""

from collections.abc import Hashable, Iterable
from functools import lru_cache

import msgspec

from campaign.models import Campaign, Entry
from campaign.titles.base import Title
from rules import season2
from rules.bots.season2 import reasons  # noqa: F401  (the log holds these phrases too)
from rules.season2 import State, View, World
from rules.season2.catalogue import CARDS, COLOURS, PLACES
from rules.season2.hooks import FEATURES, Feature
from rules.season2.phrases import PHRASES
from rules.season2.setup import HAND_SIZES


@lru_cache(maxsize=128)
def decode_world(data: str) -> World:
    """Worlds never change, so requests share them, and all that they have worked out."""
    return msgspec.json.decode(data, type=World)


def world_at(entry: Entry) -> World:
    assert entry.world is not None
    return decode_world(entry.world.data)


class Season2(Title[State, View]):
    id = Campaign.Title.SEASON2
    engine = season2.ENGINE
    terms, phrases, cards, places, colours = FEATURES, PHRASES, CARDS, PLACES, COLOURS
    seat_counts = range(min(HAND_SIZES), max(HAND_SIZES) + 1)

    def blank(self) -> State:
        return State()

    def new(self) -> State:
        return season2.new_campaign()

    def load(self, entry: Entry) -> State:
        return season2.load(entry.table, world_at(entry))

    def dump(self, state: State) -> bytes:
        return season2.dump(msgspec.structs.replace(state, world=World()))

    def world(self, state: State) -> World:
        return state.world

    def broken_invariants(self, state: State) -> list[str]:
        return season2.broken_invariants(state)

    def dealer(self, campaign: Campaign) -> season2.Dealer:
        return season2.Dealer(campaign.secret, real_box=campaign.has_box)

    def game(self, state: State) -> int:
        return state.world.games_begun

    def half_made(self, state: State) -> bool:
        in_play = state.playing and state.turn.number > 0 and not state.tracked
        return in_play and not state.agenda[-1].at_rest

    def view(self, state: State, seats: tuple[int, ...]) -> View:
        return season2.view(state)

    def on_screen(self, view: View) -> bool:
        return not view.tracking

    def who(self, view: View, seat: int) -> str:
        return view.seats[seat].character

    def next_turn_of(self, view: View, seat: int) -> int:
        return view.turn + (seat - view.active) % len(view.seats)

    def places_in_play(self, view: View) -> Iterable[str]:
        return view.world.population

    def face(self, view: View, card: str) -> Hashable:
        return view.world.face(card)

    def actions(self, state: State, seat: int) -> Iterable[str]:
        having = state.rules(seat).having(Feature.options)
        return (feature.id for feature, _hook in having if feature.id in state.world.known)


SEASON2 = Season2()
