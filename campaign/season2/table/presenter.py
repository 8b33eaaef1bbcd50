"""Season 2's cards, stickers, characters and map."""

from typing import cast

from django.utils.translation import gettext as _

from campaign.maps.scene import Piece, Scene, Shape
from campaign.table.presenter import Count, Marks, Person, Presenter
from campaign.ui.faces import CardFace, StickerFace
from rules.kernel.facts import Fact
from rules.kernel.prompts import Question
from rules.season2 import INCIDENT_LIMIT, PROLOGUE, View
from rules.season2.catalogue import CARDS, PLACES
from rules.season2.terms import FEATURES, FORCED, OPENED, WORKER
from rules.season2.unknown import Unknown

from .. import board
from ..components import card_face, sticker_face
from ..wording import Words
from .legacy.piles import PILE_CHANGES
from .unboxing import Unboxing, regions_in, unboxing

_PILE_CHANGES = {
    **dict.fromkeys(("delivered", "produced", "cubes-placed"), ("cube", 1)),
    **dict.fromkeys(("supplies-lost", "picked-up"), ("cube", -1)),
    "incident": ("blot", 1),
    **PILE_CHANGES,
}


class Season2Presenter(Presenter[View, Words]):
    usual_actions = ("make-supplies", "pick-up-supplies", "deliver-supplies")

    @property
    def opening(self) -> tuple[str, ...]:
        """What is being opened right now."""
        prompt = self.view.prompt
        opened = prompt.text.params.get("sealed") if isinstance(prompt, Question) else None
        return opened if isinstance(opened, tuple) else ()

    def opened(self, facts: list[Fact]) -> Unboxing | None:
        told = tuple(str(f.params["sealed"]) for f in facts if f.code in (OPENED.code, FORCED.code))
        missed = told and told != self.opening
        return unboxing(self.view.world, self.words, told) if missed else None

    def card(self, id: str) -> CardFace:
        return card_face(self.view.world, self.words, id)

    def sticker(self, id: str) -> StickerFace:
        return sticker_face(id)

    def feature_on(self, card: str) -> str:
        return self.view.world.stuck.get(card) or CARDS[card].feature

    def out_of_reach(self, action: str) -> bool:
        return self.view.month == PROLOGUE and not FEATURES[action].in_prologue

    def pile_changes(self, fact: Fact) -> list[tuple[str, Piece]]:
        if fact.code not in _PILE_CHANGES:
            return []
        (shape, sign), params = _PILE_CHANGES[fact.code], fact.params
        count = sign * cast(int, params.get("cubes", 1))
        ends = ((end, n) for end, n in (("place", count), ("to", -count)) if end in params)
        return [(str(params[end]), Piece(cast(Shape, shape), n)) for end, n in ends]

    def progress(self) -> list[str]:
        view, term = self.view, self.words.term
        return [
            *(
                _("%(name)s: %(done)d of %(goal)d.")
                % {"name": term(each.id), "done": each.progress, "goal": each.goal}
                for each in view.objectives
            ),
            _("Incidents: %(number)d of %(limit)d.")
            % {"number": view.incidents, "limit": INCIDENT_LIMIT},
        ]

    def person(self, seat: int) -> Person:
        player = self.view.seats[seat]
        character = self.view.world.character(player.character)
        stickers = dict.fromkeys((*(character.stickers if character else ()), *player.lasting))
        return Person(
            name=self.name(seat),
            portrait=self.words.portrait(player.character),
            explained_by=f"character={character.id}" if character else f"term={WORKER}",
            stickers=tuple(map(sticker_face, stickers)),
            counts=(Count("box", _("Supply cubes carried"), player.cubes),),
            in_danger=player.in_danger,
        )

    def characters(self) -> dict[str, Person]:
        view, words = self.view, self.words
        world = view.shop.basket.world if view.shop else view.world
        return {
            each.id: Person(
                words.character(each.id),
                words.portrait(each.id),
                stickers=tuple(map(sticker_face, dict.fromkeys(each.stickers))),
                remark=_("home unknown")
                if view.tracking and Unknown(world).home(each)
                else _("from %(place)s") % {"place": words.place(each.home)},
            )
            for each in world.characters
        }

    def scene(self, marks: Marks) -> Scene:
        view, lifting = self.view, regions_in(self.opening)
        found = (place.id for place in PLACES.values() if place.region in lifting)
        return board.scene(
            view.shop.basket.world if view.shop else view.world,
            self.words,
            view,
            lit=marks.lit,
            chosen=(*marks.chosen, *found),
            pulsing=marks.pulsing,
            lifting=lifting,
            risks=marks.risks,
        )
