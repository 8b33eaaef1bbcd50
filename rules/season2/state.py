"""The state of a campaign: its world, and whatever is on the table at the moment."""

from typing import ClassVar, Literal, Self

from msgspec import Struct, field, structs

from ..kernel import agenda
from ..kernel.decks import LayeredDeck, PiledDeck
from ..kernel.facts import Fact
from ..kernel.hooks import InForce
from ..kernel.prompts import Answer
from .catalogue import CARDS, Ids
from .hooks import Feature, in_force
from .phrases import NEXT_CARD
from .world import PROLOGUE, GameResult, World

INFECTION_RATES = (2, 2, 2, 3, 3, 4, 4, 5)
INCIDENT_LIMIT = 8
MOST_REMEMBERED = 512  # hands whose rules a world keeps at hand

Depth = Literal["", "result", "decks"]


class Seat(Struct, omit_defaults=True):
    character: str = ""
    place: str = ""
    hand: Ids = ()
    cubes: int = 0
    lasting: Ids = ()  # features that this seat has for now, beyond its character's


class Move(Struct, frozen=True):
    """An action or an event, and where its player stood. No rule reads these, but bots do."""

    turn: int
    place: str
    answer: Answer


class Turn(Struct, omit_defaults=True):
    number: int = 0  # 0 during set-up
    seat: int = 0
    actions: int = 0
    forfeited: bool = False  # no more actions this turn, free ones included
    used: Ids = ()
    last: str = ""  # the action just taken
    epidemic: bool = False  # one has struck in it, on screen
    moves: tuple[Move, ...] = ()


class Unconfirmed(Struct, frozen=True, omit_defaults=True):
    """An infection at a real table that found no supplies in the record."""

    place: str
    outbreaks: Ids = ()  # the chain that led to it


class State(agenda.Position, kw_only=True):
    """With no game under way, everything but the world is empty."""

    world: World = World()
    month: str = ""  # of the game on the table
    tracked: Depth = ""  # how closely a game at a real table is followed; empty on screen
    practice: bool = False  # nothing sealed may show, and nothing follows from the result
    seats: list[Seat] = []
    turn: Turn = field(default_factory=Turn)
    cast: Ids = ()  # every character who has played in this game
    stockpile: int = 0
    reserve: int = 0
    supplies: dict[str, int] = {}
    plague: dict[str, int] = {}
    pieces: dict[str, Ids] = {}  # for each kind, a place for every piece on the board
    incidents: int = 0
    rate_step: int = 0
    player_deck: PiledDeck = PiledDeck("player")
    player_discard: Ids = ()
    infection_deck: LayeredDeck = LayeredDeck("infection")
    infection_discard: Ids = ()
    game_end_area: Ids = ()
    left_out: Ids = ()  # cards that stay in the reserve for this game
    lasting: Ids = ()  # features in force for everyone, for now
    tallies: dict[str, int] = {}  # what has been done this game, for objectives to count
    achieved: Ids = ()
    waived: Ids = ()  # objectives that the group has ruled impossible
    result: GameResult | None = None
    first_kinds: Ids = ()  # of the infection cards that a tracked game began with
    unconfirmed: tuple[Unconfirmed, ...] = ()
    refusals: tuple[Move, ...] = ()  # that another player did not agree to

    def copy(self) -> Self:
        s = super().copy()
        s.seats = [structs.replace(seat) for seat in self.seats]
        s.turn = structs.replace(self.turn)
        s.supplies = self.supplies.copy()
        s.plague = self.plague.copy()
        s.pieces = self.pieces.copy()
        s.tallies = self.tallies.copy()
        return s

    @property
    def prologue(self) -> bool:
        return self.month == PROLOGUE

    @property
    def playing(self) -> bool:
        """Whether components are on the table: from set-up until the game is won or lost."""
        return bool(self.month) and self.result is None

    @property
    def infection_rate(self) -> int:
        return INFECTION_RATES[self.rate_step]

    @property
    def all_seats(self) -> range:
        return range(len(self.seats))

    def who(self, seat: int) -> str:
        return self.seats[seat].character

    def at(self, seat: int) -> str:
        return self.seats[seat].place

    def besides(self, seat: int) -> list[int]:
        return [other for other in self.all_seats if other != seat]

    def with_seat(self, seat: int) -> list[int]:
        """The other seats whose pawns stand where this one does."""
        here = self.seats[seat].place
        return [i for i, other in enumerate(self.seats) if other.place == here and i != seat]

    def count(self, kind: str, place: str) -> int:
        return self.pieces.get(kind, ()).count(place)

    def tally(self, name: str, count: int = 1) -> None:
        self.tallies[name] = self.tallies.get(name, 0) + count

    def rules(self, seat: int | None = None) -> InForce[Feature]:
        """The features in force for everyone, or for one seat."""
        if seat is None:
            return in_force(self.world.active + self.lasting)
        player, known = self.seats[seat], self.world.seats_rules
        key = (player.character, player.hand, player.lasting, self.lasting)
        if (rules := known.get(key)) is None:
            if len(known) > MOST_REMEMBERED:
                known.clear()
            rules = known[key] = self._rules_of(player)
        return rules

    def _rules_of(self, player: Seat) -> InForce[Feature]:
        world = self.world
        character = world.character(player.character)
        held = {world.stuck.get(card) or CARDS[card].feature for card in player.hand} - {""}
        own = (*(character.stickers if character else ()), *player.lasting, *sorted(held))
        return in_force(world.active + self.lasting + own)

    def then_or_instead(self, step: "Step", seat: int | None = None) -> None:
        """Queue a step that features may replace."""
        self.then(self.rules(seat).fold(Feature.instead, step, self))


class Step(agenda.Step[State], frozen=True):
    at_rest: ClassVar[bool] = False  # waits with nothing half done, so corrections are safe

    def revealing(self, s: State) -> Fact:
        """How to ask a person for this step's draw or scratch."""
        return NEXT_CARD()

    def if_left_alone(self) -> "Step":
        """The plain step that this one amounts to, for those who look ahead."""
        return self
