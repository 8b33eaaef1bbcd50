"""Pieces that stand on the board for one game, such as supply centres."""

from ..kernel.decks import without
from ..kernel.facts import gettext_noop as _
from ..kernel.prompts import Answer, Question
from .catalogue import PLACES
from .hooks import FEATURES, Feature
from .phrases import phrase
from .state import State, Step
from .verbs import CHOOSE

BUILT = phrase("built", _("{term} built in {place}."), "good")
TAKEN_DOWN = phrase("taken-down", _("{term} taken down in {place}."))
WHICH_TO_MOVE = phrase("which-to-move", _("{term}: none is left in the box. Which one moves?"))


class Marker(Feature):
    """Something that the map draws. `shape` is one of the map's neutral symbols."""

    kind = "marker"
    shape: str
    permanent = False
    printed: tuple[str, ...] = ()  # the places that have it without a sticker


class Piece(Marker):
    kind = "piece"
    supply: int


class Centre(Piece):
    id = "centre"
    name = _("Supply centre")
    text = _(
        "Lets you play Produce Supplies in its city, and most recons need one. It lasts for "
        "this game, and its city grows by 1 at game end."
    )
    icon = "house"
    shape = "house"
    supply = 9


def put(s: State, piece: str, place: str) -> None:
    s.pieces[piece] = (*s.pieces.get(piece, ()), place)


def lift(s: State, piece: str, place: str) -> None:
    s.pieces[piece] = without(s.pieces[piece], place)


def in_the_box(s: State, piece: str) -> int:
    kind = FEATURES[piece]
    assert isinstance(kind, Piece)
    return kind.supply - len(s.pieces.get(piece, ()))


def has_room(s: State, piece: str, place: str) -> bool:
    """Buildings stand in cities only, one of each kind."""
    return not PLACES[place].haven and not s.count(piece, place)


def is_depot(s: State, place: str) -> bool:
    """A haven, or a city with a supply centre."""
    return PLACES[place].haven or bool(s.count(Centre.id, place))


class Build(Step, frozen=True, tag="build"):
    seat: int
    piece: str
    place: str

    def ask(self, s: State) -> Question | None:
        if in_the_box(s, self.piece):
            return None
        answers = tuple(Answer(CHOOSE, place=place) for place in s.pieces[self.piece])
        return Question(WHICH_TO_MOVE(term=self.piece), self.seat, answers)

    def resolve(self, s: State, answer: Answer) -> None:
        lift(s, self.piece, answer.place)
        s.tell(TAKEN_DOWN(term=self.piece, place=answer.place))
        self.run(s)

    def run(self, s: State) -> None:
        put(s, self.piece, self.place)
        s.tally(self.piece)
        s.tell(BUILT(term=self.piece, place=self.place))
