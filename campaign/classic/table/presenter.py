"""The classic game's cards, roles and map."""

from collections import Counter, defaultdict
from itertools import groupby
from typing import Any, cast

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from campaign.maps.scene import Colour, Pawn, Piece, Route, Scene, Shape, Spot
from campaign.table.presenter import Count, Marks, Person, Presenter
from campaign.ui.faces import CardFace, CardKind, StickerFace, StickerKind
from campaign.wording import listing, translate
from rules.classic import View
from rules.classic.catalogue import CARDS, PLACES
from rules.classic.terms import FEATURES
from rules.kernel.decks import BLANK
from rules.kernel.facts import Fact

from ..wording import ClassicWords

_CARD_KINDS: dict[str, tuple[CardKind, str]] = {
    "city": ("city", gettext_noop("City card")),
    "infection": ("infection", gettext_noop("Infection card")),
    "menace": ("infection", gettext_noop("Infection card")),
    "event": ("event", gettext_noop("Event")),
    "epidemic": ("epidemic", ""),
    "mutation": ("epidemic", gettext_noop("Mutation event")),
    "emergency": ("epidemic", gettext_noop("Emergency event")),
    "bonus": ("other", gettext_noop("Bonus card")),
}
TERM_KINDS: dict[str, tuple[StickerKind, str]] = {
    "action": ("rule", gettext_noop("Action")),
    "role": ("job", gettext_noop("Role")),
    "event": ("other", gettext_noop("Event")),
    "module": ("rule", gettext_noop("Challenge")),
    "epidemic": ("scar", gettext_noop("Epidemic")),
    "emergency": ("scar", gettext_noop("Emergency event")),
}
_CUBE_CHANGES = {"infected": 1, "treated": -1, "cubes-removed": -1, "vaccinated": -1}
_MARKER_CHANGES = {
    "quarantine-weakened": (Piece("barrier", -1), Piece("barrier-weak", 1)),
    "quarantine-used-up": (Piece("barrier-weak", -1),),
}


def term_face(id: str) -> StickerFace:
    term = FEATURES[id]
    kind, note = TERM_KINDS.get(term.kind, ("other", ""))
    name, text = ClassicWords().term(id), translate(term.text)
    return StickerFace(id, kind, name, text, translate(note), term.icon)


class ClassicPresenter(Presenter[View, ClassicWords]):
    odd_moves = ("dispatch", "go-to-station", "regional-response-team")

    def card(self, id: str) -> CardFace:
        if id == BLANK:
            return CardFace(id, "back", _("Hidden card"))
        card = CARDS[id]
        kind, note = _CARD_KINDS[card.kind]
        text = self.words.text(card.feature) if card.feature else ""
        return CardFace(id, kind, self.words.card(id), card.colour, text, translate(note))

    def sticker(self, id: str) -> StickerFace:
        return term_face(id)

    def pile_changes(self, fact: Fact) -> list[tuple[str, Piece]]:
        if fact.code not in _CUBE_CHANGES:
            return [(str(fact.params["place"]), p) for p in _MARKER_CHANGES.get(fact.code, ())]
        count = _CUBE_CHANGES[fact.code] * cast(int, fact.params["cubes"])
        cubes = Piece("disease", count, colour=cast(Colour, fact.params["term"]))
        return [(str(fact.params["place"]), cubes)]

    def progress(self) -> list[str]:
        view = self.view
        cured = listing(self.words.term(colour) for colour, cure in view.cures.items() if cure)
        return [
            _("Cured: %(colours)s.") % {"colours": cured} if cured else _("Nothing is cured yet."),
            _("Outbreaks: %(number)d of %(limit)d.")
            % {"number": view.outbreaks, "limit": view.outbreak_limit},
        ]

    def person(self, seat: int) -> Person:
        player = self.view.seats[seat]
        return Person(
            name=self.name(seat),
            portrait=FEATURES[player.role].icon if player.role else "user",
            explained_by=f"seat={seat}",
            stickers=tuple(map(term_face, player.lasting)),
            remark=self._whereabouts(seat),
            counts=tuple(
                Count(FEATURES[token].icon, self.words.term(token), n, FEATURES[token].colour)
                for token, n in player.tokens.items()
            ),
            kept=player.kept,
        )

    def _whereabouts(self, seat: int) -> str:
        player = self.view.seats[seat]
        if player.place:
            return self.words.place(player.place)
        if player.sighting:
            return _("Last seen in %(place)s") % {"place": self.words.place(player.sighting)}
        return _("Whereabouts unknown")

    def pieces(self) -> dict[str, list[Piece]]:
        view, words = self.view, self.words
        pieces: dict[str, list[Piece]] = defaultdict(list)
        for place, cubes in view.cubes.items():
            for colour, count in cubes.items():
                label = f"{words.count('cubes', count)} ({words.term(colour)})"
                pieces[place].append(Piece("disease", count, label, colour=cast(Colour, colour)))
        for kind, places in view.pieces.items():
            for place, count in Counter(places).items():
                label = words.term(kind) + (f": {count}" if count > 1 else "")
                pieces[place].append(Piece(cast(Shape, FEATURES[kind].shape), count, label))
        for player in view.seats:
            if player.sighting and not player.place:
                label = _("%(who)s was last seen here") % {"who": words.term(player.role)}
                pieces[player.sighting].append(Piece("eye", label=label))
        return pieces

    def scene(self, marks: Marks) -> Scene:
        view, pieces = self.view, self.pieces()
        pawns: dict[str, list[Pawn]] = defaultdict(list)
        for seat, player in enumerate(view.seats):
            if player.place:
                name, active = self.name(seat), seat == view.active and view.turn > 0
                pawns[player.place].append(Pawn(seat, name[:1], name, active, player.hostile))
        spots = []
        for id in view.places:
            place, name = PLACES[id], self.words.place(id)
            labels = [each.label for each in pieces[id]] + [each.label for each in pawns[id]]
            spots.append(
                Spot(
                    id=id,
                    name=name,
                    lat=place.lat,
                    lon=place.lon,
                    colour=place.colour,
                    wild=place.hinterlands,
                    pieces=tuple(pieces[id]),
                    pawns=tuple(pawns[id]),
                    description=", ".join((name, *labels)),
                    lit=id in marks.lit,
                    price=marks.lit.get(id, ""),
                    risk=marks.risks.get(id, ""),
                    chosen=id in marks.chosen,
                    pulse=id in marks.pulsing,
                )
            )
        routes = tuple(
            Route(a, b, "trail" if PLACES[a].hinterlands or PLACES[b].hinterlands else "link")
            for a, b in view.links
        )
        path = self.hostile_path() if view.result else ()
        return Scene(tuple(spots), routes, ("world",), _("The world"), path=path)

    def hostile_path(self) -> tuple[str, ...]:
        return tuple(place for place, _same in groupby(leg.place for leg in self.view.route))

    def hostile_log(self) -> list[dict[str, object]]:
        words = self.words
        return [
            {
                "turn": leg.turn,
                "what": words.term(leg.term),
                "where": words.place(leg.to or leg.place),
            }
            for leg in self.view.route
        ]

    def diseases(self) -> list[dict[str, Any]]:
        return [
            {
                "colour": colour,
                "name": self.words.term(colour),
                "cure": cure,
                "supply": self.view.supply[colour],
            }
            for colour, cure in self.view.cures.items()
        ]
