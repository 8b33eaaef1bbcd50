"""Our rules: the terms that a campaign knows, and the answers about them."""

from collections.abc import Iterable
from pathlib import Path

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from campaign.models import Note
from campaign.search.answers import AnswerBook
from campaign.search.entries import Chapter, Entry, Reference, in_chapters
from rules.season2 import World
from rules.season2.catalogue import CONTENTS
from rules.season2.terms import FEATURES

from ..components import sticker_face

ANSWERS = AnswerBook(Path(__file__).parents[1] / "answers")

_LETTERED, _REST = "stickers", "discoveries"
# A chapter's anchor, its title, and the kinds of term in it.
_CHAPTERS = (
    (_LETTERED, gettext_noop("Rule stickers"), ()),
    ("basics", gettext_noop("The basics"), ("basics", "piece", "marker", "word")),
    ("set-up", gettext_noop("Set-up"), ()),
    ("board", gettext_noop("The board"), ()),
    ("actions", gettext_noop("Actions"), ("action",)),
    ("infections", gettext_noop("Infections and outbreaks"), ()),
    ("objectives", gettext_noop("Objectives"), ("objective",)),
    ("briefings", gettext_noop("Briefings"), ("briefing",)),
    ("characters", gettext_noop("Characters"), ()),
    ("jobs", gettext_noop("Jobs"), ("job",)),
    ("abilities", gettext_noop("Abilities"), ("ability",)),
    ("scars", gettext_noop("Scars"), ("scar",)),
    (
        "upgrades",
        gettext_noop("Upgrades"),
        ("city-upgrade", "infection-upgrade", "building", "growth"),
    ),
    ("events", gettext_noop("Events"), ("event",)),
    ("campaign", gettext_noop("From game to game"), ()),
    (_REST, gettext_noop("Discoveries"), ()),
    ("house-rules", gettext_noop("House rules"), ("option",)),
)
_CHAPTER_OF = {kind: anchor for anchor, _title, kinds in _CHAPTERS for kind in kinds}


def known_ids(world: World) -> set[str]:
    """What an answer can need: terms, what is open, places, and `name:id` from its lists."""
    listed = (f"{name}:{id}" for name, ids in world.lists.items() for id in ids)
    return {*world.known, *world.opened, *world.population, *listed}


def reference(world: World, own_entries: Iterable[Note] = ()) -> Reference:
    known = known_ids(world)
    terms = _terms(world, ANSWERS.replaced(known))
    own = (Entry("note", str(n.pk), "", n.subject, n.text, "group") for n in own_entries)
    return Reference((*terms, *ANSWERS.entries(known), *own), ANSWERS.synonyms(known))


def chapters(world: World) -> list[Chapter]:
    titles = {anchor: _(title) for anchor, title, _kinds in _CHAPTERS}
    return in_chapters(reference(world).entries, titles)


def _terms(world: World, changed: set[str]) -> list[Entry]:
    gained = {t for id in world.opened for t in (*CONTENTS[id].rules, *CONTENTS[id].objectives)}
    remarks = {option.id: _("Switched off") for option in world.known_of_kind("option")}
    remarks |= dict.fromkeys(gained, _("No longer in force"))
    remarks = {id: remark for id, remark in remarks.items() if id not in world.active}
    remarks |= dict.fromkeys(changed, _("Changed by a rule sticker"))
    entries = []
    for id in world.known:
        term, face = FEATURES[id], sticker_face(id, priced=True)
        if term.text:
            entries.append(
                Entry(
                    "term",
                    id,
                    _LETTERED if term.label else _CHAPTER_OF.get(term.kind, _REST),
                    face.title,
                    face.text,
                    source="ruling" if term.kind == "option" else "rule",
                    icon=face.icon,
                    letter=term.label,
                    category=face.note,
                    cost=face.cost,
                    remark=remarks.get(id, ""),
                )
            )
    return sorted(entries, key=lambda entry: entry.letter)
