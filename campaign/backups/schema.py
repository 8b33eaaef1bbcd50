"""What campaign.json holds. A field has the name of the model field that it keeps."""

import datetime as dt
from typing import Annotated, Any, Literal, TypedDict

from msgspec import UNSET, Meta, Raw, Struct, UnsetType, field

from campaign import models

APPLICATION = "havenlog"
NULL = Raw(b"null")

# Wider than any form allows, so that a backup is never refused for what Haven Log once accepted.
Line = Annotated[str, Meta(max_length=500)]
Text = Annotated[str, Meta(max_length=100_000)]
Small = Annotated[int, Meta(ge=0, le=32_767)]
Number = Annotated[int, Meta(ge=0, le=1_000_000_000)]
Digest = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
Marking = bool | Small | Line
Moment = Annotated[dt.datetime, Meta(tz=True)]


class Header(Struct):
    """All that every format, past or future, has in common."""

    application: Literal["havenlog"]
    format: Annotated[int, Meta(ge=1)]


class StrictStruct(Struct, forbid_unknown_fields=True):
    def __post_init__(self) -> None:
        for name in self.__struct_fields__:
            value = getattr(self, name)
            if isinstance(value, dt.datetime) and not dt.MINYEAR < value.year < dt.MAXYEAR:
                raise ValueError(f"`{name}` is out of range")  # in some time zone


class Campaign(StrictStruct):
    name: Line
    title: Line
    origin: models.Campaign.Origin
    created: Moment
    secret: Line
    hints: bool
    hold: bool
    has_box: bool
    show_risk: bool
    owner_name: Line
    set_up: dict[str, Any]
    revision: Number
    head: Number  # an entry's revision
    story: bool = True
    box_revision: Number | UnsetType = UNSET  # format 1 only: when the box was last said to match


class Game(StrictStruct):
    number: Number
    month: Line
    attempt: Small
    rationing: Small
    played: models.Game.Played
    date: dt.date | None
    won: bool | None
    ending: Line
    grid_cities: Small | None
    players: list[Line]
    cast: list[tuple[Small, Line]]
    set_up: dict[str, Any]
    points: list[Small]
    bots: list[Literal["", "quick", "planner"]] = []


class Location(StrictStruct):
    key: Line
    name: Line


class Character(StrictStruct):
    key: Line
    name: Line
    age: Small | None
    preset: Line
    photo: Number | None  # photos count from 1


class Opening(StrictStruct):
    key: Line
    game: Number


class Note(StrictStruct):
    about: models.Note.About
    subject: Line
    text: Text
    photo: Number | None
    author: Line
    written: Moment


class Entry(StrictStruct):
    """The engine's JSON is carried as it was stored, so that no release rewrites another's."""

    revision: Number
    format: Small
    at: Moment
    actor: Line
    game: Number
    previous: Number | None
    revealed: bool
    midway: bool
    undone: bool
    world: Number | None  # worlds count from 1; a classic table has none
    inputs: Raw
    facts: Raw
    position: Raw = field(name="table")  # null where none was kept
    delta: Raw = NULL  # see timeline/deltas.py
    by_bot: bool = False
    box_changes: dict[Line, tuple[Marking | None, Marking | None]] = {}


class Box(StrictStruct):
    shows: dict[Line, Marking]
    ticked: dict[Line, Marking | None]
    listed: list[Line]


class RemovedFields(TypedDict, total=False):
    name: Line
    age: Small | None
    preset: Line
    played: models.Game.Played
    date: dt.date | None
    ending: Line
    players: list[Line]
    bots: list[Literal["", "quick", "planner"]]
    cast: list[tuple[Small, Line]]


class RemovedRow(StrictStruct):
    kind: models.RemovedRow.Kind
    key: Line
    fields: RemovedFields
    photo: Number | None


class BackupDigest(StrictStruct):
    content: Digest
    settings: Digest


class Document(Struct, forbid_unknown_fields=True):
    application: str
    format: int
    campaign: Campaign
    games: list[Game]
    locations: list[Location]
    characters: list[Character]
    openings: list[Opening]
    notes: list[Note]
    photos: Number
    entries: list[Entry]
    worlds: list[Raw]
    box: Box | None = None  # format 1 and classic tables have none
    removed_rows: list[RemovedRow] = []
    digests: Annotated[list[BackupDigest], Meta(max_length=100_000)] = []
