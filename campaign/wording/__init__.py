"""Turns the engine's ids and facts into the reader's language and the group's own names."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, lru_cache
from itertools import groupby

from django.utils.text import capfirst, get_text_list
from django.utils.translation import get_language, ngettext, pgettext
from django.utils.translation import gettext as _

from campaign.access import NAMELESS_OWNER
from campaign.models import Campaign
from campaign.titles import AnyTitle, registered, title_of
from rules.kernel.facts import Fact, Param

_REASON = "why-"  # starts the code of each reason that a bot gives


@lru_cache(maxsize=4096)
def _translated(text: str, language: str) -> str:
    return _(text)


def translate(text: str) -> str:
    """The engine's own text. An empty one stays empty, where gettext would give its header."""
    return _translated(text, get_language()) if text else ""


def signature(name: str) -> str:
    """A person as the history knows them. People's own names are never translated."""
    return _(name) if name == NAMELESS_OWNER else name


def quoted(name: str) -> str:
    return _("“%(name)s”") % {"name": name}


def listing(names: Iterable[str]) -> str:
    return str(get_text_list(list(names), _("and")))


COUNTED: dict[str, Callable[[int], str]] = {
    "cubes": lambda n: ngettext("%(n)d supply cube", "%(n)d supply cubes", n),
    "actions": lambda n: ngettext("%(n)d action", "%(n)d actions", n),
    "units": lambda n: ngettext("%(n)d production unit", "%(n)d production units", n),
    "card_count": lambda n: ngettext("%(n)d card", "%(n)d cards", n),
}


def counted(noun: str, number: int) -> str:
    return COUNTED[noun](number) % {"n": number}


class Vocabulary:
    """One title's words. All it returns is plain text, for templates to escape."""

    title_id: str
    _counted: Mapping[str, Callable[[int], str]] = COUNTED

    @cached_property
    def title(self) -> AnyTitle:
        return registered()[self.title_id]

    def term(self, id: str) -> str:
        return translate(self.title.terms[id].name)

    def text(self, id: str) -> str:
        return translate(self.title.terms[id].text)

    def count(self, noun: str, number: int) -> str:
        return self._counted[noun](number) % {"n": number}

    def amount(self, count: int) -> str:
        """An answer's count."""
        return self.count("cubes", count)

    def place(self, id: str) -> str:
        return translate(self.title.places[id].name)

    def character(self, id: str) -> str:
        return self.term(id)

    def portrait(self, id: str) -> str:
        return ""

    def card(self, id: str) -> str:
        """The title printed on a card."""
        card = self.title.cards[id]
        return self.place(card.place) if card.place else self.term(card.feature)

    def tally(self, cards: Iterable[str], form: str = "%(name)s") -> list[str]:
        """Titles in their order, which may matter, with a run of copies named once."""
        titles = (form % {"name": self.card(card)} for card in cards)
        runs = ((name, len(list(run))) for name, run in groupby(titles))
        return [name if count == 1 else f"{name} ×{count}" for name, count in runs]

    def the_card(self, id: str) -> str:
        """A card in a sentence, where its bare title would read as the city itself."""
        names = {"city": _("the %(name)s card"), "infection": _("the %(name)s infection card")}
        titled = pgettext("any other card in a sentence", "%(name)s")
        return names.get(self.title.cards[id].kind, titled) % {"name": self.card(id)}

    def say_each(self, facts: Iterable[Fact]) -> list[str]:
        return list(map(self.say, facts))

    def inflect(self, sentence: str) -> str:
        """A finished sentence, with the articles that the names of places in it need."""
        return sentence

    def _template(self, fact: Fact) -> str:
        return translate(self.title.phrases[fact.code].sentence)

    def say(self, fact: Fact) -> str:
        sentence = self._template(fact)
        said = sentence.format_map({name: self._word(name, v) for name, v in fact.params.items()})
        said = self.inflect(said)
        if isinstance(why := fact.params.get("why"), tuple):  # the codes of sentences that follow
            said = " ".join((said, *(self.say(Fact(code)) for code in why)))
        # People's own names keep their case.
        return said if sentence.startswith(("{who", "{place")) else str(capfirst(said))

    def tone(self, fact: Fact) -> str:
        return "reason" if fact.code.startswith(_REASON) else self.title.phrases[fact.code].tone

    def _word(self, name: str, value: Param) -> str:
        if isinstance(value, int):
            return self.count(name, value) if name in self._counted else str(value)
        if name == "cards" and not isinstance(value, str):
            return listing(
                self.tally(value, pgettext("one of a list of cards in a sentence", "%(name)s"))
            )
        naming = self._namers.get(name, str)
        return naming(value) if isinstance(value, str) else listing(map(naming, value))

    @cached_property
    def _namers(self) -> dict[str, Callable[[str], str]]:
        return {
            **dict.fromkeys(("who", "other"), self.character),
            **dict.fromkeys(("place", "to", "places"), self.place),
            **dict.fromkeys(("term", "terms", "cause", "month"), self.term),
            **dict.fromkeys(("asker", "agreed", "holder"), signature),
            "card": self.the_card,
            "cards": self.card,
        }


def words_for(campaign: Campaign) -> Vocabulary:
    return title_of(campaign).words(campaign)
