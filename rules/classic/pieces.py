"""Things that stand on the board, and come from a limited stock."""

from ..kernel.decks import without
from ..kernel.facts import Phrase
from ..kernel.facts import gettext_noop as _
from ..kernel.prompts import Answer, Question
from ..kernel.verbs import CHOOSE
from .catalogue import Ids
from .hooks import Feature, feature
from .phrases import phrase
from .state import State, Step

BUILT = phrase("piece-placed", _("{who} built a research station in {place}."), "good")
CLOSED_DOWN = phrase("piece-taken", _("The research station in {place} was closed."), "quiet")
WHICH_TO_MOVE = phrase(
    "which-to-move", _("{term}: all are on the map already. Which one moves to {place}?")
)


class Piece(Feature):
    kind = "piece"
    in_box = 0
    placed: Phrase  # what the log says when one is put down
    taken_away: Phrase  # and when one is picked up to go elsewhere
    sides: Ids = ()  # all the kinds that are one and the same piece, if it can be turned over

    def on_board(self, s: State) -> list[tuple[str, str]]:
        """Pairs of a place and the side that shows there."""
        return [(place, side) for side in self.sides or (self.id,) for place in s.placed(side)]

    def spare(self, s: State) -> int:
        kind = self.sides[0] if self.sides else self.id
        carried = sum(player.tokens.count(self.id) for player in s.seats)
        return s.rules().fold(Feature.stock, self.in_box, s, kind) - len(self.on_board(s)) - carried


class Station(Piece):
    id = "station"
    name = _("Research station")
    text = _("Cures are discovered here, and shuttle flights join one station to another.")
    icon = shape = "house"
    in_box = 6
    placed, taken_away = BUILT, CLOSED_DOWN


def add_piece(s: State, piece: str, place: str, count: int = 1) -> None:
    s.pieces = s.pieces | {piece: s.placed(piece) + (place,) * count}


def remove_piece(s: State, piece: str, place: str) -> None:
    s.pieces = s.pieces | {piece: without(s.placed(piece), place)}


def hubs(s: State, seat: int) -> Ids:
    stations = s.placed(Station.id)
    return s.rules(seat).fold(Feature.hubs, stations, s) if s.settings.modules else stations


class Put(Step, frozen=True, tag="put"):
    """Put a piece on the board. If none is spare, the seat picks one to move."""

    piece: str
    place: str
    seat: int

    def ask(self, s: State) -> Question | None:
        piece = feature(self.piece, Piece)
        if piece.spare(s):
            return None
        answers = tuple(Answer(CHOOSE, place=place) for place, _side in piece.on_board(s))
        return Question(WHICH_TO_MOVE(term=self.piece, place=self.place), self.seat, answers)

    def resolve(self, s: State, answer: Answer) -> None:
        piece = feature(self.piece, Piece)
        side = dict(piece.on_board(s))[answer.place]
        remove_piece(s, side, answer.place)
        s.tell(piece.taken_away(term=side, place=answer.place))
        self.run(s)

    def run(self, s: State) -> None:
        add_piece(s, self.piece, self.place)
        placed = feature(self.piece, Piece).placed
        s.tell(placed(who=s.who(self.seat), term=self.piece, place=self.place))
