"""The full list of what a game left behind, for the appendix.

What lasts is read from the difference between two worlds, so it is told alike whether it was
played on screen, recorded by hand or corrected later. The facts add who did it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaign.wording import listing, quoted
from rules.season2 import DISCOVERED, Character, World
from rules.season2.box import added
from rules.season2.catalogue import CONTENTS
from rules.season2.records import holds
from rules.season2.terms import FEATURES, PHRASES, UNRECORDED

from ..articles import with_articles
from ..wording import Words, sealed_name, term_name
from .changes import Changes, made_by
from .game_history import GameHistory
from .spoiler_filter import SpoilerFilter

# Any other reveal or alarm is retold in the log's own words.
_TOLD_OTHERWISE = (
    *("opened", "forced", "places-revealed", "incident", "outbreak", "epidemic", "game-lost"),
    *("scarred", "died", "card-destroyed", "seems-over", "deck-overdue"),
)


@dataclass(frozen=True)
class Paragraph:
    title: str
    text: str


def of_game(
    history: GameHistory, words: Words, spoiler_filter: SpoilerFilter | None = None
) -> list[Paragraph]:
    """With a filter, the worlds in `history` must be filtered already."""
    if history.before is None or history.ended is None:
        return []
    lists = _Inventory(
        history, history.before, history.ended, made_by(history), words, spoiler_filter
    )
    parts = (
        (_("Discoveries"), lists.discoveries()),
        (_("The grid"), lists.grid()),
        (_("The plague"), lists.plague()),
        (_("The crew"), lists.crew()),
        (_("Afterwards"), lists.afterwards()),
    )
    return [Paragraph(title, text) for title, lines in parts if (text := run_together(lines))]


def run_together(sentences: Iterable[str]) -> str:
    return " ".join(
        each if n == 1 else f"{each.removesuffix('.')} (×{n})."
        for each, n in Counter(map(with_articles, sentences)).items()
    )


def ending(history: GameHistory, spoiler_filter: SpoilerFilter | None) -> str:
    id = history.game.ending
    hidden = not id or id == UNRECORDED or (spoiler_filter and id not in spoiler_filter.terms)
    return "" if hidden else term_name(id)


def _new_stickers(before: Character | None, after: Character) -> Iterable[str]:
    return dict.fromkeys(added(before.stickers if before else (after.job,), after.stickers))


def gains_of(before: Character | None, after: Character, words: Words) -> Iterator[str]:
    names = {"who": words.character(after.id), "job": term_name(after.job)}
    if before is None:
        yield _("%(who)s joined the crew as %(job)s.") % names
    new = _new_stickers(before, after)
    if gained := [term_name(id) for id in new if FEATURES[id].kind != "scar"]:
        yield _("%(who)s gained %(terms)s.") % (names | {"terms": listing(gained)})


def harms_to(before: Character | None, after: Character, words: Words) -> Iterator[str]:
    names, new = {"who": words.character(after.id)}, _new_stickers(before, after)
    gone = after.fate and not (before and before.fate)
    if not gone and (scars := [term_name(id) for id in new if FEATURES[id].kind == "scar"]):
        text = ngettext(
            "%(who)s took a scar: %(terms)s.", "%(who)s took scars: %(terms)s.", len(scars)
        )
        yield text % (names | {"terms": listing(scars)})
    if gone:
        if after.fate != "died":
            yield _("%(who)s was lost to the crew.") % names
        elif after.died_at:
            yield _("%(who)s died in %(place)s.") % (names | {"place": words.place(after.died_at)})
        else:
            yield _("%(who)s died.") % names


def _tally(things: Iterable[str]) -> str:
    return listing(each if n == 1 else f"{each} ×{n}" for each, n in Counter(things).items())


@dataclass(frozen=True)
class _Inventory:
    history: GameHistory
    before: World
    after: World
    changes: Changes
    words: Words
    spoiler_filter: SpoilerFilter | None

    def discoveries(self) -> Iterator[str]:
        if found := self.changes.found:
            yield _("The fog lifted from %(places)s.") % {"places": self._places(found)}
        opened = added(self.before.opened, self.after.opened)
        if packages := [sealed_name(id) for id in opened if CONTENTS[id].kind == "package"]:
            yield _("We opened %(packages)s.") % {"packages": listing(packages)}
        if retold := self._retold("reveal"):
            yield from retold
        elif new := added(self.before.listed(DISCOVERED), self.after.listed(DISCOVERED)):
            yield _("Newly discovered: %(terms)s.") % {
                "terms": listing(quoted(term_name(id)) for id in new)
            }

    def grid(self) -> Iterator[str]:
        built = defaultdict(list)
        for fact in self.history.of("built"):
            if self._safe_term(term := str(fact.params["term"])):
                built[term].append(str(fact.params["place"]))
        for term, places in built.items():
            if where := self._places(places):
                yield _("%(term)s built in %(places)s.") % {
                    "term": term_name(term),
                    "places": where,
                }
        links = [
            _("%(place)s with %(other)s")
            % {"place": self.words.place(link.a), "other": self.words.place(link.b)}
            for link in self.changes.links
        ]
        if links:
            yield _("We linked %(pairs)s.") % {"pairs": listing(links)}
        if joined := self.changes.joined:
            text = ngettext(
                "%(places)s joined the grid.", "%(places)s joined the grid.", len(joined)
            )
            yield text % {"places": self._places(joined)}

    def plague(self) -> Iterator[str]:
        incidents = Counter(str(fact.params["place"]) for fact in self.history.of("incident"))
        if where := self._places(place for place, _n in incidents.most_common()):
            text = ngettext(
                "Plague reached %(places)s, in %(n)d incident.",
                "Plague reached %(places)s, in %(n)d incidents.",
                incidents.total(),
            )
            if incidents.total() == len(incidents):
                text = _("Plague reached %(places)s.")
            yield text % {"places": where, "n": incidents.total()}
        if where := self._places(str(fact.params["place"]) for fact in self.history.of("outbreak")):
            yield _("It broke out from %(places)s.") % {"places": where}
        yield from self._retold("alarm")

    def crew(self) -> Iterator[str]:
        for each in self.after.characters:
            yield from gains_of(self.before.character(each.id), each, self.words)
            yield from harms_to(self.before.character(each.id), each, self.words)

    def afterwards(self) -> Iterator[str]:
        if grew := self.changes.grew:
            text = ngettext("%(places)s grew.", "%(places)s grew.", len(grew))
            yield text % {"places": self._places(grew)}
        if shrank := self.changes.shrank:
            text = ngettext("%(places)s lost people.", "%(places)s lost people.", len(shrank))
            yield text % {"places": self._places(shrank)}
        for term, places in self._marked().items():
            text = ngettext(
                "%(places)s got the sticker “%(term)s”.",
                "%(places)s got the sticker “%(term)s”.",
                len(places),
            )
            yield text % {"term": term_name(term), "places": self._places(places)}
        stuck = [
            _("%(term)s on %(card)s") % {"term": term_name(id), "card": self.words.the_card(card)}
            for card, id in self.after.stuck.items()
            if self.before.stuck.get(card) != id
        ]
        if stuck:
            yield _("We stuck %(stickers)s.") % {"stickers": _tally(stuck)}
        if destroyed := added(self.before.destroyed, self.after.destroyed):
            cards = _tally(map(self.words.the_card, destroyed))
            yield _("Gone for good: %(cards)s.") % {"cards": cards}

    def _marked(self) -> dict[str, list[str]]:
        marked = defaultdict(list)
        for place, term in self.changes.marks:
            if self._safe_term(term):
                marked[term].append(place)
        return marked

    def _retold(self, tone: str) -> list[str]:
        # What left a sticker on the map is told with the stickers.
        told = {*_TOLD_OTHERWISE, *(f"became-{term}" for term in self._marked())}
        after = self.history.after or self.after
        # And what befell a character is told once, with the crew.
        harmed = {
            c.id
            for c in after.characters
            if any(harms_to(self.before.character(c.id), c, self.words))
        }
        return [
            self.words.say(fact)
            for fact in (() if self.spoiler_filter else self.history.facts)
            if PHRASES[fact.code].tone == tone
            and fact.code not in told
            and not (tone == "alarm" and fact.params.get("who") in harmed)
            and holds(fact, after)
        ]

    def _safe_term(self, id: str) -> bool:
        return not self.spoiler_filter or id in self.spoiler_filter.terms

    def _places(self, ids: Iterable[str]) -> str:
        safe = (
            id
            for id in dict.fromkeys(ids)
            if not self.spoiler_filter or id in self.spoiler_filter.places
        )
        return listing(map(self.words.place, safe))
