"""The real box: what to do to it after a game, and what it should hold."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from django.db.models import Max
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from rules.season2 import World, box
from rules.season2.catalogue import CARDS
from rules.season2.tracker import FinishTracking

from ..models import Campaign, Game
from ..timeline import reader
from ..wording import Words, listing, term_name

_CLOSING = f'[{{"step":"{FinishTracking.__struct_config__.tag}"'  # how its entry's inputs begin


@dataclass(frozen=True)
class Task:
    text: str
    which: str  # which copy of a card


@dataclass(frozen=True)
class Holding:
    name: str
    colour: str
    copies: int
    marked: list[str]  # a line for each copy that has been changed


@dataclass(frozen=True)
class Stack:
    title: str
    holdings: list[Holding]

    @property
    def total(self) -> int:
        return sum(each.copies for each in self.holdings)


def last_in_step(campaign: Campaign) -> World | None:
    """The world before the first play on screen that the box has not caught up with, if any."""
    elsewhere = campaign.games.exclude(played=Game.Played.SCREEN).aggregate(n=Max("number"))["n"]
    since = campaign.games.filter(number__gt=elsewhere or 0).values("number")
    entries = campaign.entries.filter(game__in=since, undone=False)
    previous = (
        entries.filter(revision__gt=campaign.box_revision)
        .values_list("previous", flat=True)
        .first()
    )
    if previous is None:
        return None
    return _world_at(campaign, previous)


def _world_at(campaign: Campaign, revision: int) -> World:
    return reader.world_at(campaign.entries.select_related("world").get(revision=revision))


def _from_game_end(campaign: Campaign) -> list[box.Chore]:
    """A game at the table changes the box as it goes, but its game-end steps happen here."""
    game = campaign.games.last()
    if game is None or game.played != Game.Played.TABLE:
        return []
    entries = campaign.entries.filter(game=game.number, undone=False)
    closing = entries.filter(inputs__startswith=_CLOSING).values_list("previous", flat=True).last()
    end = entries.values_list("revision", flat=True).last()
    if closing is None or end is None or end <= campaign.box_revision:
        return []
    start = entries.filter(revision__range=(closing, campaign.box_revision))
    since = start.values_list("revision", flat=True).last() or closing
    chores = box.chores(_world_at(campaign, since), _world_at(campaign, end))
    opened_then = (box.READ_ON.code, box.OPEN.code)
    return [chore for chore in chores if chore.what.code not in opened_then]


def _chores(campaign: Campaign) -> list[box.Chore]:
    if not campaign.has_box:
        return []
    before = last_in_step(campaign)
    return box.chores(before, reader.world_of(campaign)) if before else _from_game_end(campaign)


def count(campaign: Campaign) -> int:
    return len(_chores(campaign))


def to_do(campaign: Campaign, words: Words) -> list[tuple[str, list[Task]]]:
    titles = {
        "sealed": _("Read and open"),
        "board": _("On the board"),
        "cards": _("The cards"),
        "characters": _("The characters"),
        "calendar": _("The calendar"),
    }
    sections = defaultdict(list)
    for chore in _chores(campaign):
        which = _("Which copy: %(look)s") % {"look": _look(chore.copy)} if chore.copy else ""
        sections[titles[chore.where]].append(Task(words.say(chore.what), which))
    return list(sections.items())


def _look(copy: box.Copy) -> str:
    parts = [term_name(copy.sticker) if copy.sticker else _("no sticker")]
    if copy.boxes:
        parts.append(_used(copy.crossed, copy.boxes))
    return listing(parts)


def _used(crossed: int, boxes: int) -> str:
    text = ngettext("%(used)d of %(n)d box used", "%(used)d of %(n)d boxes used", boxes)
    return text % {"used": crossed, "n": boxes}


def audit(world: World, words: Words) -> list[Stack]:
    """Between games, when every card is back in its deck or store."""
    titles = {
        "city": _("City cards"),
        "infection": _("Infection deck"),
        "menace": _("Infection deck"),
        "rationed": _("Rationed events"),
        "epidemic": _("Epidemics"),
    }
    others, stores = _("Other player cards"), box.stores(world)
    stacks: dict[str, list[str]] = {title: [] for title in (*titles.values(), others)}
    for card in world.cards:
        title = term_name(stores[card]) if card in stores else titles.get(CARDS[card].kind, others)
        stacks.setdefault(title, []).append(card)
    stacks[_("Destroyed: these should be gone")] = list(world.destroyed)
    return [
        Stack(title, _holdings(world, words, cards)) for title, cards in stacks.items() if cards
    ]


def _holdings(world: World, words: Words, cards: list[str]) -> list[Holding]:
    named = defaultdict(list)
    for card in cards:
        named[words.card(card), CARDS[card].colour].append(card)
    holdings = []
    for (name, colour), copies in sorted(named.items(), key=lambda each: each[0][::-1]):
        looks = Counter(filter(None, (_marks(world, card) for card in copies)))
        marked = [f"{n}× {look}" for look, n in looks.items()]
        holdings.append(Holding(name, colour, len(copies), marked))
    return holdings


def _marks(world: World, card: str) -> str:
    parts = [term_name(world.stuck[card])] if card in world.stuck else []
    if crossed := world.crossed.get(card):
        parts.append(_used(crossed, CARDS[card].boxes))
    return ", ".join(parts)
