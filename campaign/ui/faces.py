"""What is printed on a card or a sticker, in the reader's language, ready to be drawn."""

from typing import Literal

from msgspec import Struct

CardKind = Literal[
    "city", "infection", "event", "produce", "epidemic", "objective", "back", "other"
]
StickerKind = Literal["job", "ability", "scar", "upgrade", "rule", "other"]
Colour = Literal["", "blue", "yellow", "black", "red"]


class StickerFace(Struct, frozen=True, cache_hash=True):
    id: str
    kind: StickerKind
    title: str
    text: str
    note: str = ""
    icon: str = ""
    cost: int | None = None


class CardFace(Struct, frozen=True, cache_hash=True):
    id: str
    kind: CardKind
    title: str
    colour: Colour = ""
    text: str = ""
    note: str = ""
    port: bool = False
    stickers: tuple[StickerFace, ...] = ()
    boxes: int = 0
    crossed: int = 0
