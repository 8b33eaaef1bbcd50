"""Our rules: every term that a campaign knows and that has something to say."""

import unicodedata
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from campaign.ui.faces import StickerFace
from rules.season2 import World
from rules.season2.catalogue import CONTENTS
from rules.season2.terms import FEATURES

from ..components import sticker_face

_LETTERED, _REST = "stickers", "discoveries"
# A chapter's anchor, its title, and the kinds of term in it.
_CHAPTERS = (
    (_LETTERED, gettext_noop("Rule stickers"), ()),
    ("basics", gettext_noop("The basics"), ("basics", "piece", "marker", "word")),
    ("actions", gettext_noop("Actions"), ("action",)),
    ("objectives", gettext_noop("Objectives"), ("objective",)),
    ("briefings", gettext_noop("Briefings"), ("briefing",)),
    ("jobs", gettext_noop("Jobs"), ("job",)),
    ("abilities", gettext_noop("Abilities"), ("ability",)),
    ("scars", gettext_noop("Scars"), ("scar",)),
    (
        "upgrades",
        gettext_noop("Upgrades"),
        ("city-upgrade", "infection-upgrade", "building", "growth"),
    ),
    ("events", gettext_noop("Events"), ("event",)),
    (_REST, gettext_noop("Discoveries"), ()),
    ("house-rules", gettext_noop("House rules"), ("option",)),
)
_MIXED = ("objectives", "upgrades", _REST)
_CHAPTER_OF = {kind: anchor for anchor, _title, kinds in _CHAPTERS for kind in kinds}


@dataclass(frozen=True)
class Article:
    face: StickerFace
    letter: str
    note: str  # what kind of thing it is, where its chapter holds several kinds
    remark: str  # why it does not apply at present


@dataclass(frozen=True)
class Chapter:
    anchor: str
    title: str
    articles: list[Article]


def chapters(world: World, search: str = "") -> list[Chapter]:
    """Those with an article that holds every word of the search."""
    found = {anchor: Chapter(anchor, _(title), []) for anchor, title, _kinds in _CHAPTERS}
    gained = {t for id in world.opened for t in (*CONTENTS[id].rules, *CONTENTS[id].objectives)}
    remarks = {option.id: _("Switched off") for option in world.known_of_kind("option")}
    remarks |= dict.fromkeys(gained, _("No longer in force"))
    for id in world.known:
        term, face = FEATURES[id], sticker_face(id, priced=True)
        chapter = found[_LETTERED if term.label else _CHAPTER_OF.get(term.kind, _REST)]
        if term.text and mentions(f"{face.title} {face.note} {face.text} {chapter.title}", search):
            remark = "" if id in world.active else remarks.get(id, "")
            note = face.note if chapter.anchor in _MIXED else ""
            chapter.articles.append(Article(face, term.label, note, remark))
    found[_LETTERED].articles.sort(key=lambda article: article.letter)
    return [chapter for chapter in found.values() if chapter.articles]


def mentions(text: str, search: str) -> bool:
    return all(word in _folded(text) for word in _folded(search).split())


def _folded(text: str) -> str:
    letters = unicodedata.normalize(
        "NFKD", text.casefold().replace("’", "'").replace("\N{SHY}", "")
    )
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
