"""Season 2's words, with the names that a campaign has given."""

import re
from collections.abc import Callable
from functools import cached_property

from django.utils.translation import gettext as _

from campaign.models import Campaign, Character
from campaign.wording import Vocabulary, quoted, translate
from rules.kernel.facts import Fact
from rules.season2 import is_worker
from rules.season2.catalogue import CONTENTS
from rules.season2.terms import FEATURES, WORKER

from .articles import with_articles

_HEADLINES = ("effect", "find", "objective")  # kinds of term whose names can be whole clauses
WRITTEN = "written:"  # in a game's cast, before a name that only a play log knows


def term_name(id: str) -> str:
    return translate(FEATURES[id].name)


def term_text(id: str) -> str:
    return translate(FEATURES[id].text)


def sealed_name(id: str) -> str:
    contents = CONTENTS[id]
    names = {
        "box": _("the box"),
        "package": _("package %(label)s"),
        "door": _("door %(label)s"),
        "card": _("legacy card %(label)s"),
    }
    return names[contents.kind] % {"label": contents.label}


def game_title(month: str, attempt: int) -> str:
    name = term_name(month)
    return _("%(month)s, second attempt") % {"month": name} if attempt == 2 else name


def link_name(kind: str) -> str:
    return _("Sea lane") if kind == "lane" else _("Supply line")


class Words(Vocabulary):
    title_id = "season2"

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign

    @cached_property
    def characters(self) -> dict[str, Character]:
        return {character.key: character for character in self._campaign.characters.all()}

    @cached_property
    def _havens(self) -> dict[str, str]:
        return dict(self._campaign.locations.exclude(name="").values_list("key", "name"))

    @cached_property
    def _namers(self) -> dict[str, Callable[[str], str]]:
        return super()._namers | {"sealed": sealed_name}

    def inflect(self, sentence: str) -> str:
        return with_articles(sentence)

    def _template(self, fact: Fact) -> str:
        """Quotes a headline, unless the sentence sets it apart already."""
        sentence = super()._template(fact)
        for name in ("term", "cause"):
            term = FEATURES.get(str(fact.params.get(name)))
            if term and term.kind in _HEADLINES:
                field = rf"(?<![„“(])(?<!: )\{{{name}\}}(?!:)"
                sentence = re.sub(field, lambda found: quoted(found[0]), sentence)
        return sentence

    def place(self, id: str) -> str:
        return self._havens.get(id) or super().place(id)

    def character(self, id: str) -> str:
        if id.startswith(WRITTEN):
            return id.removeprefix(WRITTEN)
        if is_worker(id):
            return f"{term_name(WORKER)} {id.rsplit('-', 1)[1]}"
        character = self.characters.get(id)
        if character is None:  # the log still tells of one who joined in a voided game
            return _("Someone")
        return character.name or term_name(character.job)

    def portrait(self, id: str) -> str:
        return self._portraits.get(id, "")

    @cached_property
    def _portraits(self) -> dict[str, str]:
        return {key: character.portrait_url for key, character in self.characters.items()}


class HavenWords(Words):
    """Just enough to draw a map that belongs to no campaign."""

    def __init__(self, havens: dict[str, str]) -> None:
        self.characters, self._havens = {}, havens
