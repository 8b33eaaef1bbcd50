"""What is left to enter once the calendar is confirmed, and the page for each."""

from dataclasses import dataclass
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.translation import gettext as _

from campaign.models import Campaign
from campaign.wording import translate
from rules.season2 import World, catching_up, unknown
from rules.season2.records import ledgers

from ..record.menu import link
from ..wording import Words


@dataclass(frozen=True, slots=True)
class Item:
    topic: str
    title: str
    hint: str
    icon: str
    url: str
    done: bool


def items(campaign: Campaign, world: World, words: Words) -> list[Item]:
    pages = {
        unknown.HOMES: (_("Names and homes"), "", "house", "catch-up-crew"),
        unknown.LINKS: (_("Links"), _("Those that you drew"), "route", "record-links"),
        unknown.POPULATIONS: (_("Populations"), "", "users", "record-populations"),
        unknown.CARD_STICKERS: (_("Stickers on cards"), "", "sticker", "record-card-stickers"),
        unknown.PRODUCTION: (_("Production boxes"), "", "factory", "record-production"),
    }
    keyed = {
        each.id: (translate(each.name), "", each.icon, "record-ledger") for each in ledgers(world)
    }
    hint = _("Exposure, scars, abilities")
    for each in world.characters:
        keyed[each.id] = (words.character(each.id), hint, "user", "record-character")
    here, found = reverse("catch-up-checklist", args=(campaign.pk,)), []
    for topic in catching_up.checklist(world):
        title, hint, icon, name = pages.get(topic) or keyed[topic]
        # Coming back with a newer revision shows that something was entered there.
        back = f"{here}?{urlencode({'topic': topic, 'since': campaign.revision})}#{topic}"
        url = link(name, campaign, back, *([] if topic in pages else [topic]))
        found.append(Item(topic, title, hint, icon, url, topic not in catching_up.unknown(world)))
    return found
