"""The state of a table: the game on it, or the last position of the one that is over."""

from typing import ClassVar, Self

from msgspec import Struct, field

from ..kernel import agenda
from ..kernel.decks import LayeredDeck, PiledDeck, Seen
from ..kernel.hooks import InForce
from .board import Board, board_with
from .catalogue import Ids, Links
from .hooks import Feature, in_force

INFECTION_RATES = (2, 2, 2, 3, 3, 4, 4)
OUTBREAK_LIMIT = 8
CURED, ERADICATED = "cured", "eradicated"


class Settings(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    players: int = 2  # a hostile seat counts, and is the last
    epidemics: int = 4
    modules: Ids = ()
    base_only: bool = False  # leave out the expansions' roles and events
    roles: Ids = ()  # by seat; "" or none for a random one
    choose_roles: bool = False  # seats without a role pick one during set-up
    open_hands: bool = True
    hinterlands_links: Ids = ()  # the cities linked to their colour's space; none for the house's


class GameResult(Struct, frozen=True, omit_defaults=True):
    won: bool  # by the team
    ending: str
    points: int = 0
    hostile_won: bool = False
    turns: int = 0
    outbreaks: int = 0
    cured: Ids = ()


class Leg(Struct, frozen=True, array_like=True):
    """One entry in a hostile seat's log: what it did, and where it was afterwards."""

    turn: int
    term: str
    place: str
    to: str = ""  # the place that it acted on from afar


class Seat(Struct, omit_defaults=True, gc=False):
    place: str = ""
    hand: Ids = ()
    kept: Ids = ()  # cards on the role card
    tokens: Ids = ()  # a term for each thing on the role card
    lasting: Ids = ()  # terms that apply to this seat for now


class Turn(Struct, omit_defaults=True, gc=False):
    number: int = 0  # 0 during set-up; a hostile turn has the number of the one before
    seat: int = 0
    actions: int = 0
    used: Ids = ()
    treated: Links = ()  # each place and colour
    just_cured: str = ""  # a colour, until anything else is done
    pending: Ids = ()  # cards drawn that have yet to take effect
    upset: bool = False  # one of them has
    epidemic: str = ""  # the city that the latest one struck
    strains: Ids = ()  # the colours that this infection phase's cards have brought
    # No rule reads these, but bots do:
    refusers: tuple[int, ...] = ()  # seats that have said no
    trail: Ids = ()  # places that the player's pawn has left since anything else happened


class State(agenda.Position, kw_only=True):
    games_begun: int = 0
    deal: int = 0  # what the dealer's seed is made from
    settings: Settings = Settings()
    roles: Ids = ()  # by seat
    seats: list[Seat] = []
    hostile: int | None = None  # the seat that plays against the rest
    turn: Turn = field(default_factory=Turn)
    extra_links: Links = ()
    # A copy has its own `cubes` and `supply`. It shares any other dict, and the inner ones of
    # `cubes`, so those are replaced rather than changed.
    cubes: dict[str, dict[str, int]] = {}
    supply: dict[str, int] = {}  # for every colour in play
    stock: dict[str, int] = {}  # all the cubes that each colour has
    cures: dict[str, str] = {}
    pieces: dict[str, Ids] = {}  # for each kind, a place for every piece on the board
    until: dict[str, int] = {}  # the turn at whose start a lasting feature lapses
    memory: dict[str, str] = {}  # what features note down, by their id; all of it is public
    outbreaks: int = 0
    rate_step: int = 0
    player_deck: PiledDeck = PiledDeck("player")
    player_discard: Ids = ()
    infection_deck: LayeredDeck = LayeredDeck("infection")
    infection_discard: Ids = ()
    in_play: Ids = ()  # cards face up on the table
    removed: Ids = ()
    boxed: Ids = ()  # events that were left out unseen
    shown: Ids = ()  # cards in hands that everyone has seen
    lasting: Ids = ()  # features in force for now
    face_down: tuple[Seen, ...] = ()  # where the hostile seat's cards came from
    sighting: str = ""  # where it was last seen
    route: tuple[Leg, ...] = ()
    result: GameResult | None = None

    def copy(self) -> Self:
        s = super().copy()
        s.seats = [*map(Seat.__copy__, self.seats)]  # type: ignore[attr-defined]
        s.turn = self.turn.__copy__()  # type: ignore[attr-defined]
        s.cubes = self.cubes.copy()
        s.supply = self.supply.copy()
        return s

    @property
    def board(self) -> Board:
        return board_with(self.extra_links)

    @property
    def playing(self) -> bool:
        return bool(self.seats) and self.result is None

    @property
    def team(self) -> range:
        return range(len(self.seats) if self.hostile is None else self.hostile)

    def who(self, seat: int) -> str:
        return self.roles[seat]

    def at(self, seat: int) -> str:
        return self.seats[seat].place

    def seat_of(self, role: str) -> int:
        return self.roles.index(role)

    def with_seat(self, seat: int) -> list[int]:
        """The team's other seats whose pawns stand where this one does."""
        here, others = self.seats[seat].place, []
        for other, player in enumerate(self.seats):
            if player.place == here and other not in (seat, self.hostile):
                others.append(other)
        return others

    def count(self, place: str, colour: str) -> int:
        return self.cubes[place].get(colour, 0) if place in self.cubes else 0

    def places_with(self, colour: str) -> list[str]:
        return sorted(place for place, cubes in self.cubes.items() if colour in cubes)

    def placed(self, piece: str) -> Ids:
        return self.pieces.get(piece, ())

    def eradicated(self, colour: str) -> bool:
        return self.cures.get(colour) == ERADICATED

    def rules(self, seat: int | None = None) -> InForce[Feature]:
        """The features in force for the whole table, or for one seat."""
        if seat is None:
            return in_force(self.roles, self.settings.modules, self.lasting)
        if seat == self.hostile:
            return in_force(self.roles[seat])
        return in_force(self.roles[seat], self.settings.modules, self.lasting)


class Step(agenda.Step[State], frozen=True):
    """Steps hold nothing secret, since the view shows the agenda to those who look ahead."""

    at_rest: ClassVar[bool] = False  # waits with nothing half done
    private: ClassVar[bool] = False  # its answers show cards that a seat has peeked at
