"""Reading states, worlds and facts back from entries. Nothing here runs a rule."""

from collections.abc import Iterator
from itertools import groupby

import msgspec

from campaign.models import Campaign, Entry, Game
from campaign.prepared import Prepared, Slot
from campaign.season2.title import SEASON2, decode_world, world_at
from campaign.titles import AnyView, title_of
from rules import season2
from rules.kernel.facts import Fact, seen_by
from rules.season2 import State, View, World

__all__ = ["decode_world", "world_at"]

_FACTS = msgspec.json.Decoder(list[Fact])
_GAME = Prepared(lambda: Game.objects.filter(campaign=Slot("campaign"), number=Slot("number")))


def head_of(campaign: Campaign) -> Entry:
    assert campaign.head is not None
    return campaign.head


def running_game(campaign: Campaign) -> Game | None:
    """Its row. A move asks for it several times, so it is kept while the stamp stands."""
    kept: tuple[str, Game | None] = vars(campaign).get("_running", ("", None))
    stamp, game = kept
    if stamp != campaign.stamp:
        game = _GAME.first(campaign=campaign.pk, number=head_of(campaign).game)
        vars(campaign)["_running"] = campaign.stamp, game
    return game


def forget_game(campaign: Campaign) -> None:
    vars(campaign).pop("_running", None)


def seen_from(campaign: Campaign, seats: tuple[int, ...] = ()) -> AnyView:
    """The present position of either title, as those seats see it, or as a spectator does."""
    return _view(campaign, head_of(campaign), seats)


def view_when(campaign: Campaign, revision: int, seats: tuple[int, ...] = ()) -> AnyView | None:
    """The view at the present revision, or at one that a stored move was made against."""
    if revision == campaign.revision:
        return seen_from(campaign, seats)
    made = campaign.entries.filter(revision=revision + 1).values("previous")
    entry = campaign.entries.filter(revision__in=made).exclude(table="").first()
    if entry and title_of(campaign).private_seats and entry.game != head_of(campaign).game:
        return None  # the seats were other people's then
    return _view(campaign, entry, seats) if entry else None


def _view(campaign: Campaign, entry: Entry, seats: tuple[int, ...]) -> AnyView:
    title = title_of(campaign)
    view: AnyView = title.view(title.load(entry), seats)
    return view


def facts_of(entry: Entry, seats: tuple[int, ...] = ()) -> list[Fact]:
    return seen_by(_FACTS.decode(entry.facts), seats)


def game_log(campaign: Campaign, game: int, *, last: int | None = None) -> list[Entry]:
    """A game's entries that stand, oldest first, with their facts but no positions."""
    entries = campaign.entries.filter(game=game, undone=False).defer("table", "inputs")
    return list(entries.order_by("-revision")[:last])[::-1]


# The rest is for Season 2 campaigns.


def state_at(entry: Entry) -> State:
    return SEASON2.load(entry)


def view_of(campaign: Campaign) -> View:
    return season2.view(state_at(head_of(campaign)))


def world_of(campaign: Campaign) -> World:
    return world_at(head_of(campaign))


def earlier_worlds(campaign: Campaign) -> Iterator[World]:
    """Every world that the campaign has stood at, newest first."""
    ids = campaign.entries.filter(undone=False).values_list("world", flat=True).reverse()
    for id, _entries in groupby(ids):
        yield decode_world(campaign.worlds.get(pk=id).data)


def world_after(campaign: Campaign, game: int) -> World | None:
    """The world as that game left it, or for game 0, as the campaign began.

    None for a game that was entered afterwards, since the timeline holds only its result.
    """
    entries = campaign.entries.filter(game=game, undone=False).values_list("world__data", flat=True)
    data = entries.last() if game else entries.first()
    return decode_world(data) if data else None
