from .campaign import Campaign, Game, Photo
from .people import Invitation, Member, Note, Role
from .seating import Attendance, Seat, UndoRequest
from .timeline import Entry, WorldSnapshot
from .world import Card, Character, Link, Location, Opening, Sticker

__all__ = [
    "Attendance",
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
    "Role",
    "Seat",
    "Sticker",
    "UndoRequest",
    "WorldSnapshot",
]
