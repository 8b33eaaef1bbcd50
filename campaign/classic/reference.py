"""The classic game's rules, for looking up."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaign.ui.faces import StickerFace
from rules.classic.terms import FEATURES

from .table.presenter import term_face


@dataclass(frozen=True, slots=True)
class Chapter:
    anchor: str
    title: str
    faces: list[StickerFace]


def chapters(search: str) -> list[Chapter]:
    titles = {
        "rule": _("The game"),
        "action": _("Actions"),
        "role": _("Roles"),
        "event": _("Events"),
        "module": _("Challenges"),
        "epidemic": _("Epidemics"),
        "emergency": _("Emergency events"),
        "other": _("Other cards and pieces"),
    }
    found = {kind: Chapter(kind, title, []) for kind, title in titles.items()}
    for term in FEATURES.values():
        face = term_face(term.id)
        if face.text and search.casefold() in f"{face.title} {face.text}".casefold():
            found.get(term.kind, found["other"]).faces.append(face)
    return [chapter for chapter in found.values() if chapter.faces]
