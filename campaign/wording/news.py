"""What happened: the log's lines, and the moments that deserve more than a line."""

from collections.abc import Iterable

from msgspec import Struct

from rules.kernel.facts import Fact

from . import Vocabulary

# Facts that stop the table for a moment, with their icons, the gravest first.
_MOMENTS = {"died": "skull", "exposed": "bandage"}
_NOTE_LINES = 5


class Line(Struct, frozen=True):
    text: str
    tone: str


class Moment(Struct, frozen=True):
    title: str
    icon: str
    lines: list[Line]


def lines(facts: Iterable[Fact], words: Vocabulary) -> list[Line]:
    told = list(facts)
    return list(map(Line, words.say_each(told), map(words.tone, told)))


def headlines(facts: Iterable[Fact], words: Vocabulary) -> list[Line]:
    return lines(
        (fact for fact in facts if words.tone(fact) not in ("quiet", "heading", "reason")), words
    )


def in_short(facts: Iterable[Fact], words: Vocabulary) -> list[Line]:
    """Every alarm, and the latest of the other headlines as far as a short note has room."""
    told = headlines(facts, words)
    others = [at for at, line in enumerate(told) if line.tone != "alarm"]
    left_out = others[: max(len(told) - _NOTE_LINES, 0)]
    return [line for at, line in enumerate(told) if at not in left_out]


def consequences(facts: Iterable[Fact], words: Vocabulary) -> list[Line]:
    """What came of opening something, beyond its contents, which are laid out."""
    laid_out = ("opened", "places-revealed", "stockpile")
    return headlines((fact for fact in facts if fact.code not in laid_out), words)


def moment(facts: list[Fact], words: Vocabulary) -> Moment | None:
    """What has befallen a character. Epidemics and outbreaks are shown on the map instead."""
    for code, icon in _MOMENTS.items():
        if gravest := next((fact for fact in facts if fact.code == code), None):
            start = next(at for at, fact in enumerate(facts) if fact.code in _MOMENTS)
            others = (fact for fact in facts[start:] if fact is not gravest)
            return Moment(words.say(gravest), icon, headlines(others, words))
    return None


def stricken(facts: Iterable[Fact], words: Vocabulary) -> set[str]:
    """The places that something bad has just happened to."""
    bad = (fact for fact in facts if words.tone(fact) in ("bad", "alarm"))
    return {str(fact.params["place"]) for fact in bad if "place" in fact.params}


def from_a_heading(facts: Iterable[Fact], words: Vocabulary) -> list[Fact]:
    """Without the tail of an earlier turn, which would seem to belong to another."""
    told = list(facts)
    return told[next((at for at, f in enumerate(told) if words.tone(f) == "heading"), 0) :]


def by_turn(facts: Iterable[Fact], words: Vocabulary) -> list[list[Line]]:
    """The log, cut at its headings, with the latest turn first."""
    turns: list[list[Line]] = [[]]
    for line in lines(facts, words):
        if line.tone == "heading":
            turns.append([])
        turns[-1].append(line)
    return [turn for turn in reversed(turns) if turn]
