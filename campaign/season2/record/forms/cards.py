"""Stickers on cards, and production boxes."""

from collections.abc import Iterator

from django import forms
from django.utils.translation import gettext_lazy as _

from campaign.ui.faces import CardFace, StickerFace
from campaign.ui.widgets import CompactTiles
from rules.season2.catalogue import CARDS
from rules.season2.records import (
    HandEntry,
    SetCardSticker,
    SetCrossed,
    card_upgrades,
    production_cards,
)

from ...components import card_face, grouped, sticker_face
from .base import RecordForm


class ProductionForm(RecordForm):
    title = _("Production boxes")
    hint = _("How many boxes are crossed off on each card? With its last, a card is destroyed.")
    template = "season2/record/production.html"

    def build(self) -> None:
        for card in production_cards(self.world):
            self.fields[card] = forms.TypedChoiceField(
                label=self.words.card(card),
                choices=[(number, number) for number in range(CARDS[card].boxes + 1)],
                coerce=int,
                initial=self.world.crossed.get(card, 0),
                widget=CompactTiles,
            )

    def rows(self) -> list[tuple[CardFace, forms.BoundField]]:
        return [(card_face(self.world, self.words, card), self[card]) for card in self.fields]

    def entries(self) -> Iterator[HandEntry]:
        return (SetCrossed(card, self.cleaned_data[card], self.seen[card]) for card in self.edited)


class CardStickersForm(RecordForm):
    title = _("Stickers on cards")
    hint = _("Choose the sticker, then tap the card that it went on. Only one copy changes.")
    template = "season2/record/card_stickers.html"
    button = ""
    repeats = True

    def build(self) -> None:
        self.upgrades = card_upgrades(self.world)
        self.fields["sticker"] = forms.ChoiceField(
            choices=[(each.id, each.id) for each in self.upgrades],
            widget=forms.RadioSelect,
            required=False,
        )

    def stickers(self) -> list[tuple[StickerFace, str, int]]:
        """Each with the kind of card that it fits, and how many are left."""
        left = self.world.stickers.count
        return [(sticker_face(each.id), each.fits, left(each.id)) for each in self.upgrades]

    def bare(self) -> list[tuple[str, list[CardFace]]]:
        world = self.world
        free = (card for card in world.cards if CARDS[card].slot and card not in world.stuck)
        ordered = sorted(free, key=lambda card: (self.words.card(card), card in world.stored_cards))
        faces = [card_face(world, self.words, cards[0]) for cards in grouped(world, ordered)]
        kinds = dict.fromkeys(each.fits for each in self.upgrades)
        return [(kind, [face for face in faces if face.kind == kind]) for kind in kinds]

    def stuck(self) -> list[tuple[CardFace, StickerFace]]:
        upgrades = {each.id for each in self.upgrades}
        return [
            (card_face(self.world, self.words, card), sticker_face(id))
            for card, id in reversed(self.world.stuck.items())
            if id in upgrades and card in self.world.cards
        ]

    def entries(self) -> Iterator[HandEntry]:
        card, _slash, old = self.pressed.partition("/")
        if old:
            yield SetCardSticker(card, "", old)
        elif sticker := self.cleaned_data["sticker"]:
            yield SetCardSticker(card, sticker, "")
        else:
            raise forms.ValidationError(_("Choose the sticker first."))
