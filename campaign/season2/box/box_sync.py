"""The real box: what to do to it after a game, and what it should hold."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from hashlib import sha256

from django.core import signing
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaign.models import Campaign
from campaign.wording import listing
from rules.season2 import World
from rules.season2.box import Changes, Chore, Copy
from rules.season2.catalogue import CARDS

from ..storage import box_state, snapshots
from ..wording import Words, term_name


@dataclass(frozen=True)
class Task:
    text: str
    which: str  # which copy of a card
    done: bool
    changes: Changes
    token: str  # the changes, as a form posts them

    @property
    def id(self) -> str:
        return "task-" + sha256(" ".join(self.changes).encode()).hexdigest()[:12]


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


def token_for(campaign: Campaign, changes: Changes) -> str:
    return _signer(campaign).sign_object(changes, compress=True)


def changes_in(campaign: Campaign, token: str) -> Changes:
    """Raises BadSignature."""
    return {key: (old, new) for key, (old, new) in _signer(campaign).unsign_object(token).items()}


def _signer(campaign: Campaign) -> signing.Signer:
    return signing.Signer(salt=f"box-{campaign.pk}")


def _chores(campaign: Campaign) -> list[tuple[Chore, bool]]:
    return (
        box_state.listed_chores(campaign, snapshots.world_of(campaign)) if campaign.has_box else []
    )


def count(campaign: Campaign) -> int:
    return sum(not done for _chore, done in _chores(campaign))


def to_do(
    campaign: Campaign, words: Words, *, with_done: bool = False
) -> list[tuple[str, list[Task]]]:
    titles = {
        "sealed": _("Read and open"),
        "board": _("On the board"),
        "cards": _("The cards"),
        "characters": _("The characters"),
        "calendar": _("The calendar"),
        "resealed": _("Put back and close"),
    }
    sections = defaultdict(list)
    for chore, done in _chores(campaign):
        if with_done or not done:
            text, token = words.say(chore.what), token_for(campaign, chore.changes)
            task = Task(text, _which(chore.copy), done, chore.changes, token)
            sections[titles[chore.where]].append(task)
    return list(sections.items())


def _which(copy: Copy | None) -> str:
    if copy is None:
        return ""
    parts = [term_name(copy.sticker) if copy.sticker else _("no sticker")]
    if copy.boxes:
        parts.append(_used(copy.crossed, copy.boxes))
    if copy.store:
        parts.append(term_name(copy.store))
    return _("Which copy: %(look)s") % {"look": listing(parts)}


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
    others, stores = _("Other player cards"), world.stores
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
