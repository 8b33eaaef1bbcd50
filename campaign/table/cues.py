"""Facts as cues: the steps in which static/js/cue-player.js shows on a map what has happened.

Nothing here knows of a request or a page. Cues tell no more than the facts that they are given.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

import msgspec
from django.utils.translation import gettext as _
from msgspec import Struct

from campaign.maps import Piece, Scene, symbols
from campaign.timeline.reader import TURN_BEGAN
from campaign.ui.faces import CardFace
from campaign.ui.templatetags import design
from rules.kernel.decks import BLANK
from rules.kernel.facts import Fact

from .presenter import AnyPresenter, Marks

Kind = Literal["card", "pile", "pawn", "epidemic", "outbreak", "shuffle", "note"]

_DECKS = {"drew": "player", "turned-up": "player", "infection-drawn": "infection"}
_MOVES = ("travelled", "flew", "moved", "rushed")
_SHUFFLES = ("intensified", "deck-exhausted", "deck-renewed")
ENDINGS = ("won", "lost", "hostile-won", "game-won", "game-lost")
_GAUGES = {"incident": "track", "outbreak": "track", "infection-rate": "rate", "rate-rose": "rate"}


class Cue(Struct, omit_defaults=True):
    kind: Kind
    text: str = ""
    tone: str = ""  # with none, the outcome is not held back
    place: str = ""
    source: str = ""  # the outbreak that has reached `place`
    card: CardFace | None = None
    deck: str = ""  # "player", "infection", or "bottom" for the infection deck's last card
    pawn: str = ""
    before: Piece | None = None  # a pile on `place`
    after: Piece | None = None
    gauge: str = ""  # "track" or "rate", which moves to `value`
    value: int = 0


def cues(
    moves: Iterable[tuple[Sequence[Fact], bool]],
    presenter: AnyPresenter,
    scene: Scene | None = None,
) -> list[Cue]:
    """For the moves that led to the presenter's view: the facts of each, and whether to tell it.

    A move that is not told gets no words, as whoever made it knows what it did.
    Pass the view's scene if it is at hand.
    """
    script, ended = _Script(presenter, scene or presenter.scene(Marks())), False
    for facts, told in moves:
        if not ended:
            end = next((at for at, fact in enumerate(facts) if fact.code in ENDINGS), None)
            script.add(facts[:end], told=told)
            ended = end is not None
    return script.finished() if ended or not presenter.view.result else []


def as_json(told: list[Cue]) -> str:
    """With cards and piles as the markup that draws them."""
    plain = msgspec.to_builtins(told)
    for cue, fields in zip(told, plain, strict=True):
        if cue.card:
            fields["card"] = {"kind": cue.card.kind}
            if cue.deck == "player":  # so that the page can find it in a hand
                fields["card"]["id"] = cue.card.id
            fields["face"] = design.card(cue.card, "hand")
        if cue.before and cue.after:
            fields["pile"] = _name_of(cue.after)
            fields["change"] = cue.after.count - cue.before.count
            fields["before"], fields["after"] = _drawing(cue.before), _drawing(cue.after)
            fields["one"] = symbols.piece(_with_count(cue.after, 1), counted=False)
    return json.dumps(plain, ensure_ascii=False, separators=(",", ":"))


def _name_of(pile: Piece) -> str:
    return pile.colour or pile.shape


def _with_count(pile: Piece, count: int) -> Piece:
    return Piece(pile.shape, max(count, 0), colour=pile.colour)


def _drawing(pile: Piece) -> str:
    return symbols.piece(pile) if pile.count or pile.shape == "cube" else ""


class _Script:
    def __init__(self, presenter: AnyPresenter, scene: Scene) -> None:
        self.presenter, self.words, self.scene = presenter, presenter.words, scene
        self.cues: list[Cue] = []
        self.changes: list[tuple[Cue, Piece]] = []
        self.outbreaks: list[str] = []  # those that the latest card has set off

    def add(self, facts: Sequence[Fact], *, told: bool) -> None:
        codes = [fact.code for fact in facts]
        if TURN_BEGAN in codes and facts[first := codes.index(TURN_BEGAN)].params["number"] == 1:
            self.cues, self.changes = [], []  # set-up is not shown
            facts, codes = facts[first + 1 :], codes[first + 1 :]
        self.outbreaks, from_the_bottom = [], False
        for fact, following in zip(facts, (*codes[1:], ""), strict=False):
            if fact.code == "epidemic" and "place" not in fact.params:
                from_the_bottom = True  # the next infection card will say where
            elif fact.code == "infection-drawn" and (from_the_bottom or following == "epidemic"):
                self._bottom_card(fact, announce=from_the_bottom)
                from_the_bottom = False
            elif fact.code in _DECKS:
                self._cards(fact, _DECKS[fact.code])
            elif fact.code == "drew-unseen":
                if following != "drew":
                    back, text = self.presenter.card(BLANK), self.words.say(fact)
                    count = int(str(fact.params["card_count"]))
                    self.cues += [Cue("card", text, card=back, deck="player")] * count
            else:
                self.cues += self._others(fact, told=told)

    def _cards(self, fact: Fact, deck: str) -> None:
        self.outbreaks = []
        cards = fact.params["cards"]
        assert isinstance(cards, tuple)
        for card in cards:
            text = self.words.say(Fact(fact.code, fact.params | {"cards": (card,)}))
            face = self.presenter.card(card)
            place = self.presenter.title.cards[card].place if deck != "player" else ""
            tone = "alarm" if face.kind == "epidemic" else ""
            self.cues.append(Cue("card", text, tone, place, card=face, deck=deck))

    def _bottom_card(self, fact: Fact, *, announce: bool) -> None:
        self._cards(fact, "bottom")
        if announce and (place := self.cues[-1].place):
            text = _("Epidemic in {place}!").format(place=self.words.place(place))
            self.cues.append(Cue("epidemic", self.words.inflect(text), "alarm", place))

    def _others(self, fact: Fact, *, told: bool) -> Iterator[Cue]:
        params, tone = fact.params, self.words.tone(fact)
        cue = Cue("note", place=str(params.get("place", "")))
        if told and tone not in ("quiet", "reason"):
            cue.text, cue.tone = self.words.say(fact), tone
        if fact.code in _GAUGES and isinstance(number := params.get("number"), int):
            cue.gauge, cue.value = _GAUGES[fact.code], number
        if tone == "heading":
            self.outbreaks = []
        elif self.outbreaks and cue.place:
            # An outbreak in a chain comes from an earlier one, and all else from the latest.
            earlier = self.outbreaks if fact.code == "outbreak" else self.outbreaks[-1:]
            cue.source = next((each for each in earlier if self._linked(each, cue.place)), "")
        changes = self.presenter.pile_changes(fact)
        if fact.code == "outbreak":
            cue.kind = "outbreak"
            self.outbreaks.append(cue.place)
        elif fact.code == "epidemic":
            cue.kind = "epidemic"
        elif fact.code in _SHUFFLES:
            cue.kind = "shuffle"
        elif fact.code in _MOVES and (pawn := self._pawn(str(params["who"]))):
            cue.kind, cue.pawn = "pawn", pawn
        for place, change in changes:
            cue.kind, cue.place = "pile", place
            self.changes.append((cue, change))
            yield cue
            cue = Cue("pile", tone=cue.tone)
        if not changes and (cue.text or cue.kind != "note"):
            yield cue

    def _linked(self, a: str, b: str) -> bool:
        return any({route.a, route.b} == {a, b} for route in self.scene.routes)

    def _pawn(self, who: str) -> str:
        title, view = self.presenter.title, self.presenter.view
        for seat in range(len(view.seats)):
            if title.who(view, seat) == who:
                return "hostile" if seat in title.hostile(view) else f"seat-{seat}"
        return ""

    def finished(self) -> list[Cue]:
        """Facts tell only of changes, so piles are counted back from how they lie now."""
        spots = self.scene.spots if self.changes else ()
        counts = {(spot.id, _name_of(pile)): pile.count for spot in spots for pile in spot.pieces}
        for cue, change in reversed(self.changes):
            key = cue.place, _name_of(change)
            cue.after = _with_count(change, counts.get(key, 0))
            cue.before = _with_count(change, cue.after.count - change.count)
            counts[key] = cue.before.count
        return self.cues
