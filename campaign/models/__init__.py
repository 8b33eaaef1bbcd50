from .campaign import Campaign, Game, Photo
from .timeline import Entry, WorldSnapshot
from .world import Card, Character, Link, Location, Opening, Sticker

__all__ = [
    "Campaign",
    "Card",
    "Character",
    "Entry",
    "Game",
    "Link",
    "Location",
    "Opening",
    "Photo",
    "Sticker",
    "WorldSnapshot",
]
