"""Facts: what happened, as a code with parameters that is worded when it is shown."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

Param = str | int | tuple[str, ...]
Viewer = int | tuple[int, ...] | None  # a seat, all of one person's seats, or a spectator
Tone = Literal["plain", "quiet", "good", "bad", "alarm", "heading", "reveal", "correction"]


def gettext_noop(text: str) -> str:
    """Mark text for the translation catalogue. Whoever shows it translates it."""
    return text


class Fact(Struct, frozen=True, omit_defaults=True, gc=False):
    code: str
    params: dict[str, Param] = {}
    audience: tuple[int, ...] | None = None  # None: everyone, spectators included

    def only_for(self, *seats: int) -> "Fact":
        return Fact(self.code, self.params, seats)


def admits(audience: tuple[int, ...] | None, viewer: Viewer) -> bool:
    if audience is None:
        return True
    return (
        any(seat in audience for seat in viewer)
        if isinstance(viewer, tuple)
        else viewer in audience
    )


def seen_by(facts: Iterable[Fact], viewer: Viewer) -> list[Fact]:
    return [fact for fact in facts if admits(fact.audience, viewer)]


@dataclass(frozen=True, slots=True)
class Phrase:
    """A kind of fact, question or refusal. Call it with the parameters its sentence names."""

    code: str
    sentence: str
    tone: Tone

    def __call__(self, **params: Param) -> Fact:
        return Fact(self.code, params)


class Phrasebook(dict[str, Phrase]):
    """One game's phrases by code. Codes are stored, so they are never reused or removed."""

    def add(self, code: str, sentence: str, tone: Tone = "plain") -> Phrase:
        if code in self:
            raise ValueError(f"The phrase {code!r} is declared twice.")
        self[code] = Phrase(code, sentence, tone)
        return self[code]
