"""What a game can be waiting for, and the answers it takes."""

from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from .facts import Fact

REVEAL = "reveal"


class Answer(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """A verb and the things it is about.

    Every game uses the same few slots, so one page can offer any answer: places light up
    on the map, cards are tapped, counts are picked from a row.
    """

    verb: str
    by: int | None = None  # who plays it, when that is not the seat being asked
    pick: str = ""  # a feature or another term
    card: str = ""
    cards: tuple[str, ...] = ()
    take: str = ""  # a card received in return
    seat: int | None = None
    who: str = ""  # a character
    place: str = ""
    to: str = ""  # a second place
    count: int = 0
    cubes: tuple[tuple[str, int], ...] = ()


class Spread(Struct, frozen=True):
    """Share out exactly `total` cubes, each place taking no more than its limit."""

    verb: str
    total: int
    limits: dict[str, int]
    weights: dict[str, int] = {}  # how much each place needs cubes, if the question can say

    def accepts(self, answer: Answer) -> bool:
        cubes = dict(answer.cubes)
        return (
            answer == Answer(self.verb, cubes=tuple(cubes.items()))
            and sum(cubes.values()) == self.total
            and all(0 < count <= self.limits.get(place, 0) for place, count in cubes.items())
        )

    def even(self, first: tuple[str, ...] = ()) -> Answer:
        """One cube at a time round the places, in the order of `first` and then the rest."""
        cubes = dict.fromkeys((*first, *self.limits), 0)
        left = min(self.total, sum(self.limits.values()))
        while left:
            for place in cubes:
                if left and cubes[place] < self.limits[place]:
                    cubes[place] += 1
                    left -= 1
        return Answer(self.verb, cubes=tuple(item for item in cubes.items() if item[1]))

    def weighted(self) -> Answer:
        """Each cube to the place that has the fewest for its weight, while it has room."""
        cubes = dict.fromkeys(self.limits, 0)
        for _cube in range(min(self.total, sum(self.limits.values()))):
            with_room = (place for place in cubes if cubes[place] < self.limits[place])
            cubes[max(with_room, key=lambda at: self.weights.get(at, 0) / (cubes[at] + 1))] += 1
        return Answer(self.verb, cubes=tuple(item for item in cubes.items() if item[1]))


class Selection(Struct, frozen=True):
    """Choose some of these cards. Where `ordered`, the order given is the point."""

    verb: str
    cards: tuple[str, ...]
    least: int
    most: int
    ordered: bool = False

    def accepts(self, answer: Answer) -> bool:
        chosen = set(answer.cards)
        return (
            answer == Answer(self.verb, cards=answer.cards)
            and self.least <= len(chosen) == len(answer.cards) <= self.most
            and chosen <= set(self.cards)
        )


class Question(Struct, frozen=True, gc=False):
    """A choice for the players. `answers` is the one list for buttons, checks and bots.

    A choice with too many answers to list has a `form` too; `answers` then holds sensible
    ones to start from. A page may give the `routine` answer without asking.
    """

    text: Fact
    seat: int | None  # None: the group decides together
    answers: tuple[Answer, ...]
    form: Spread | Selection | None = None
    routine: Answer | None = None

    def accepts(self, answer: Answer) -> bool:
        return answer in self.answers or (self.form is not None and self.form.accepts(answer))


class Source(Struct, frozen=True, gc=False):
    """Cards shuffled together, and how many of the places being drawn from are theirs."""

    shuffle: str
    cards: tuple[str, ...]
    slots: int = 1
    left: int = 1


class Draw(Struct, frozen=True, gc=False):
    """A card draw or a die roll, answered from outside with `revealed(card)`."""

    key: str
    sources: tuple[Source, ...]
    bottom: bool = False

    @classmethod
    def one_of(cls, key: str, outcomes: tuple[str, ...], *, bottom: bool = False) -> "Draw":
        return cls(key, (Source(key, outcomes),), bottom)

    def outcomes(self) -> dict[str, Fraction]:
        places = sum(source.left for source in self.sources)
        return {
            card: Fraction(source.left, places * len(source.cards))
            for source in self.sources
            for card in source.cards
        }

    def accepts(self, answer: Answer) -> bool:
        return answer == revealed(answer.card) and any(
            answer.card in source.cards for source in self.sources
        )


class Scratch(Struct, frozen=True):
    """A box under foil. `symbols` are what such boxes can show; their odds stay secret."""

    track: str
    box: int
    symbols: tuple[str, ...]

    def accepts(self, answer: Answer) -> bool:
        return answer == revealed(answer.card) and answer.card in self.symbols


Chance = Draw | Scratch
Prompt = Question | Chance


@lru_cache(maxsize=2048)
def revealed(outcome: str) -> Answer:
    return Answer(REVEAL, card=outcome)
