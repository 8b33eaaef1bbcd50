from .attempts import Attempt
from .backups import BackupDigest
from .bots import BotLevel, Thought
from .box import Box
from .campaign import Campaign, Game, Photo
from .chat import Message
from .debriefs import Debrief
from .jobs import Job, StoredChunk
from .people import Claim, Invitation, Member, Note, Role
from .receipts import Receipt
from .seating import Attendance, Seat, TableRequest
from .timeline import Entry, WorldSnapshot
from .world import Card, Character, Link, Location, Opening, RemovedRow, Sticker

__all__ = [
    "Attempt",
    "Attendance",
    "BackupDigest",
    "BotLevel",
    "Box",
    "Campaign",
    "Card",
    "Character",
    "Claim",
    "Debrief",
    "Entry",
    "Game",
    "Invitation",
    "Job",
    "Link",
    "Location",
    "Member",
    "Message",
    "Note",
    "Opening",
    "Photo",
    "Receipt",
    "RemovedRow",
    "Role",
    "Seat",
    "Sticker",
    "StoredChunk",
    "TableRequest",
    "Thought",
    "WorldSnapshot",
]
