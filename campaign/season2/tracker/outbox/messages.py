"""What a phone sends, and what it is told."""

from typing import Annotated

from django.http import QueryDict
from msgspec import Meta, Struct

from ..taps import TAPS

MOST_ITEMS = 500
UNDO = "undo"

Token = Annotated[str, Meta(pattern=r"^[a-z0-9-]{1,32}\Z")]
Number = Annotated[int, Meta(ge=0, lt=2**31)]


class Item(Struct, frozen=True):
    """A tap on the pad, or with a `page`, the form of a record page."""

    id: Token
    label: Annotated[str, Meta(max_length=300)]
    fields: Annotated[str, Meta(max_length=50_000)]  # as a query string
    page: Annotated[str, Meta(max_length=2000)] = ""
    game: Number = 0
    seen: Number = 0  # the revision that the pad showed
    age: Number = 0  # in seconds, by the phone's own clock
    undoes: str = ""  # an earlier item, for an undo that was tapped while that one waited

    @property
    def data(self) -> QueryDict:
        return QueryDict(self.fields)

    @property
    def what(self) -> str:
        return "" if self.page else self.data.get("what", "")

    @property
    def ordered(self) -> bool:
        return self.what == UNDO or (self.what in TAPS and TAPS[self.what].ordered)


class Batch(Struct, frozen=True):
    outbox: Token
    person: str
    items: Annotated[list[Item], Meta(max_length=MOST_ITEMS)]
    answers: list[str] = []  # to the questions so far


class Note(Struct, frozen=True):
    text: str
    url: str = ""


class Question(Struct, frozen=True):
    """Nothing more is applied until it is answered. `key` is part of each answer."""

    key: str
    title: str
    lines: list[str]
    mine: list[str]
    choices: dict[str, str]
    theirs: list[str] = []
    page: str = ""  # where the entry can be looked at


class Reply(Struct):
    done: list[str] = []
    notes: list[Note] = []
    question: str = ""  # as HTML
    pages: dict[str, str] = {}  # for a form that was not taken: its page, with the reason
    redirects: dict[str, str] = {}  # for one that was: where its page leads on to
