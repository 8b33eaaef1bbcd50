"""The "What changed for good?" list. It names only what this campaign has unsealed."""

from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode, urlsplit

from django.urls import reverse
from django.utils.translation import gettext as _

from campaign.models import Campaign, Entry
from campaign.timeline import reader
from campaign.wording import news, translate
from rules.season2 import World
from rules.season2.records import ledgers, link_kinds
from rules.season2.unknown import CARD_STICKERS, LINKS, POPULATIONS, PRODUCTION

from ..browsing.crew import track
from ..storage import snapshots
from ..wording import Words
from . import entered


@dataclass(frozen=True, slots=True)
class Choice:
    title: str
    icon: str
    url: str
    topic: str = ""  # as the checklist of a catch-up names it, if it does


def link(name: str, campaign: Campaign, back: str, *args: object) -> str:
    return f"{reverse(name, args=(campaign.pk, *args))}?{urlencode({'next': back})}"


def _lines(entry: Entry) -> int | None:
    return 1 if entry.command == entered.VOID else None


def choices(campaign: Campaign, world: World, back: str) -> tuple[list[Choice], list[Choice]]:
    """What often changes in a game, and what seldom does."""

    def choice(topic: str, title: str, icon: str, name: str, *args: object) -> Choice:
        return Choice(title, icon, link(name, campaign, back, *args), topic)

    listed = {
        each: choice(each.id, translate(each.name), each.icon, "record-ledger", each.id)
        for each in ledgers(world)
    }
    common = [found for ledger, found in listed.items() if not ledger.rare]
    if link_kinds(world):
        common.insert(1, choice(LINKS, _("Links"), "route", "record-links"))
    common.append(choice(PRODUCTION, _("Production boxes"), "factory", "record-production"))
    rare = [
        choice(POPULATIONS, _("Populations"), "users", "record-populations"),
        choice(CARD_STICKERS, _("Stickers on cards"), "sticker", "record-card-stickers"),
        *(found for ledger, found in listed.items() if ledger.rare),
        choice("", _("Doors and packages"), "package-open", "record-openings"),
        choice("", _("The legacy deck"), "book-open", "record-legacy-deck"),
    ]
    return common, rare


def one_step_pages(campaign: Campaign) -> list[str]:
    """The menu's addresses, but for that of links, which asks the site for their second end."""
    world = snapshots.world_of(campaign)
    common, rare = choices(campaign, world, "")
    crew = (reverse("record-character", args=(campaign.pk, each.id)) for each in world.living)
    return [*crew, *(urlsplit(each.url).path for each in common + rare if each.topic != LINKS)]


def menu_context(campaign: Campaign, back: str, *, owner: bool) -> dict[str, Any]:
    """For season2/record/menu.html. Each of its pages returns to `back`."""
    world, words = snapshots.world_of(campaign), Words(campaign)
    common, rare = choices(campaign, world, back)
    crew = [
        {
            "name": words.character(each.id),
            "portrait": words.portrait(each.id),
            "fate": each.fate,
            "track": track(world, each),
            "url": link("record-character", campaign, back, each.id),
        }
        for each in sorted(world.characters, key=lambda each: bool(each.fate))
    ]
    return {
        "crew": crew,
        "common": common,
        "rare": rare,
        "entered": [
            (entry, news.consequences(reader.facts_of(entry), words)[: _lines(entry)])
            for entry in entered.standing(campaign, owner=owner)
        ],
        "undo_url": link("record-undo", campaign, back),
    }
