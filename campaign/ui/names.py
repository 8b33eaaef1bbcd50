"""Keeps names apart: those of people, of havens and of characters."""

import unicodedata
from collections.abc import Iterable, Mapping

from django import forms
from django.utils.translation import gettext as _


def name_key(name: str) -> str:
    """Equal for names that differ only in capitals, spaces or invisible characters."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in letters if not c.isspace() and unicodedata.category(c) != "Cf")


def taken_error(name: str) -> forms.ValidationError:
    message = _("The name “%(name)s” is taken in this campaign. Choose another.")
    return forms.ValidationError(message, "taken", {"name": name})


def refuse_duplicates(form: forms.Form, new: Mapping[str, str], others: Iterable[str] = ()) -> None:
    """`new` has the names that were typed, by field. Older duplicates in `others` may stay."""
    taken = set(map(name_key, others))
    for field, name in new.items():
        if name and name_key(name) in taken:
            form.add_error(field, taken_error(name))
        taken.add(name_key(name))
