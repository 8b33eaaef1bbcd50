"""The classic game's rules, for looking up."""

from pathlib import Path

from django.utils.translation import gettext as _

from campaign.search.answers import AnswerBook
from campaign.search.entries import Chapter, Entry, Reference, in_chapters
from rules.classic.terms import FEATURES

from .table.presenter import term_face

ANSWERS = AnswerBook(Path(__file__).with_name("answers"))
_HOUSE_CHOICES = ("regional-response-team",)


def _titles() -> dict[str, str]:
    """By anchor, which for terms is their kind."""
    return {
        "rule": _("The game"),
        "set-up": _("Set-up"),
        "action": _("Actions"),
        "infections": _("Infections and outbreaks"),
        "role": _("Roles"),
        "event": _("Events"),
        "module": _("Challenges"),
        "epidemic": _("Epidemics"),
        "emergency": _("Emergency events"),
        "other": _("Other cards and pieces"),
    }


def reference() -> Reference:
    titles, terms = _titles(), []
    for term in FEATURES.values():
        if term.text:
            face = term_face(term.id)
            chapter = term.kind if term.kind in titles else "other"
            terms.append(
                Entry(
                    "term",
                    term.id,
                    chapter,
                    face.title,
                    face.text,
                    source="ruling" if term.id in _HOUSE_CHOICES else "rule",
                    icon=face.icon,
                    category=face.note,
                )
            )
    return Reference((*terms, *ANSWERS.entries()), ANSWERS.synonyms())


def chapters() -> list[Chapter]:
    return in_chapters(reference().entries, _titles())
