from .campaign import Campaign, Game, Photo
from .people import Invitation, Member, Note
from .timeline import Entry, WorldSnapshot
from .world import Card, Character, Link, Location, Opening, Sticker

__all__ = [
    "Campaign",
    "Card",
    "Character",
    "Entry",
    "Game",
    "Invitation",
    "Link",
    "Location",
    "Member",
    "Note",
    "Opening",
    "Photo",
    "Sticker",
    "WorldSnapshot",
]
