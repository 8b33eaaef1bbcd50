"""Reading states, worlds and facts back from entries. Nothing here runs a rule."""

import msgspec
from django.db.models import QuerySet

from campaign.models import Campaign, Entry, Game
from campaign.titles import AnyView, title_of
from rules.kernel.facts import Fact, seen_by

TURN_BEGAN = "turn-began"  # the code of the fact, in every title

_ENTRIES_A_TURN = 8  # usually enough, so that one query will do
_FACTS = msgspec.json.Decoder(list[Fact])


def head_of(campaign: Campaign) -> Entry:
    assert campaign.head is not None
    return campaign.head


def running_game(campaign: Campaign) -> Game | None:
    return next(
        iter(Game.objects.filter(campaign=campaign.pk, number=head_of(campaign).game).order_by()),
        None,
    )


def seen_from(campaign: Campaign, seats: tuple[int, ...] = ()) -> AnyView:
    """The present position of either title, as those seats see it, or as a spectator does."""
    return _view(campaign, head_of(campaign), seats)


def view_when(campaign: Campaign, revision: int, seats: tuple[int, ...] = ()) -> AnyView | None:
    """The view at the present revision, or at one that a stored move was made against."""
    if revision == campaign.revision:
        return seen_from(campaign, seats)
    made = campaign.entries.filter(revision=revision + 1).values("previous")
    entry = campaign.entries.filter(revision__in=made).exclude(position="").first()
    if entry and title_of(campaign).private_seats and entry.game != head_of(campaign).game:
        return None  # the seats were other people's then
    return _view(campaign, entry, seats) if entry else None


def _view(campaign: Campaign, entry: Entry, seats: tuple[int, ...]) -> AnyView:
    title = title_of(campaign)
    view: AnyView = title.view(title.load(entry), seats)
    return view


def facts_of(entry: Entry, seats: tuple[int, ...] = ()) -> list[Fact]:
    return seen_by(_FACTS.decode(entry.facts), seats)


def game_log(campaign: Campaign, game: int) -> list[Entry]:
    """A game's entries that stand, oldest first, with their facts but no positions."""
    return list(_log(campaign, game).defer("position", "delta", "inputs"))


def _log(campaign: Campaign, game: int) -> QuerySet[Entry]:
    return Entry.objects.filter(campaign=campaign.pk, game=game, undone=False)


def last_turns(campaign: Campaign, game: int, turns: int) -> list[Entry]:
    """The end of `game_log`, from the entry in which the first of so many turns began.

    Every table reads this, so it loads few fields.
    """
    fields = "revision", "facts", "command", "world", "revealed"
    latest = _log(campaign, game).only(*fields).reverse()
    found: list[Entry] = []
    while turns and (batch := latest[len(found) : len(found) + turns * _ENTRIES_A_TURN]):
        for entry in batch:
            if turns:
                found.append(entry)
                turns -= any(fact.code == TURN_BEGAN for fact in _FACTS.decode(entry.facts))
    return found[::-1]


def began_with(entry: Entry, move: object) -> bool:
    """Whether this answer or command made the entry."""
    first = msgspec.json.decode(entry.inputs)[:1]
    return bool(first == msgspec.json.decode(msgspec.json.encode([move])))


class _Input(msgspec.Struct):
    step: str = ""


def command_in(inputs: str | bytes) -> str:
    """The tag of the command that an entry begins with. Empty if it begins with an answer."""
    moves = msgspec.json.decode(inputs, type=list[_Input])
    return moves[0].step if moves else ""
