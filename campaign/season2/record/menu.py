"""The "What changed for good?" list. It names only what this campaign has unsealed."""

from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.translation import gettext as _

from campaign.models import Campaign, Entry
from campaign.timeline import reader
from campaign.wording import news, translate
from rules.season2.records import ledgers, link_kinds

from ..browsing.crew import track
from ..storage import snapshots
from ..wording import Words
from . import entered


@dataclass(frozen=True, slots=True)
class Choice:
    title: str
    icon: str
    url: str


def link(name: str, campaign: Campaign, back: str, *args: object) -> str:
    return f"{reverse(name, args=(campaign.pk, *args))}?{urlencode({'next': back})}"


def _lines(entry: Entry) -> int | None:
    return 1 if entry.command == entered.VOID else None


def menu_context(campaign: Campaign, back: str, *, owner: bool) -> dict[str, Any]:
    """For season2/record/menu.html. Each of its pages returns to `back`."""
    world, words = snapshots.world_of(campaign), Words(campaign)

    def choice(title: str, icon: str, name: str, *args: object) -> Choice:
        return Choice(title, icon, link(name, campaign, back, *args))

    listed = {
        each: choice(translate(each.name), each.icon, "record-ledger", each.id)
        for each in ledgers(world)
    }
    common = [found for ledger, found in listed.items() if not ledger.rare]
    if link_kinds(world):
        common.insert(1, choice(_("Links"), "route", "record-links"))
    common.append(choice(_("Production boxes"), "factory", "record-production"))
    rare = [
        choice(_("Populations"), "users", "record-populations"),
        choice(_("Stickers on cards"), "sticker", "record-card-stickers"),
        *(found for ledger, found in listed.items() if ledger.rare),
        choice(_("Doors and packages"), "package-open", "record-openings"),
        choice(_("The legacy deck"), "book-open", "record-legacy-deck"),
    ]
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
