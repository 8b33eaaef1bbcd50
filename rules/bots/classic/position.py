"""The little that a search needs of a game: what changes in a turn, and what does not."""

from collections.abc import Iterable

from msgspec import Struct

from ...classic import State, View, ask
from ...classic.acting import CARDS_PER_TURN
from ...classic.actions import CURE_SIZE
from ...classic.catalogue import CARDS, COLOURS
from ...classic.hooks import FEATURES, Feature
from ...classic.modules.purple import PurpleDisease
from ...classic.modules.quarantines import Marker
from ...classic.modules.virulent_strain import strain
from ...kernel.prompts import Question
from .geography import CITY_OF, DISEASES, INDEX, REGIONS, SIZE, geography, mask, members
from .odds import draws_ahead
from .weights import PURPLE

Seats = tuple[int, ...]
ALL_FOUR = mask(range(len(COLOURS)))


class Credit(Struct, frozen=True, order=True, gc=False):
    """Something other than a city card that counts towards a cure."""

    seat: int
    colour: int
    card: str = ""  # none for a sample on a role card


class Position(Struct, frozen=True, gc=False):
    at: tuple[int, ...]  # by seat, for the team
    hands: tuple[int, ...]  # the city cards that the bot knows of
    others: tuple[int, ...]  # how many other cards each hand has
    events: tuple[tuple[int, str], ...]  # seat and card
    cubes: bytes  # by colour, then place
    stations: int
    cured: int  # a bit for each colour
    credits: tuple[Credit, ...]
    quarantines: int
    factories: int
    stored: tuple[int, ...]  # a factory's place for each dose there
    doses: tuple[int, ...]  # by seat
    won: bool
    # For this turn only:
    used: tuple[str, ...] = ()  # actions that are allowed once
    released: int = 0  # places that Government Interference lets pawns leave
    hospital: bool = False
    escorted: Seats = ()  # under Special Orders

    @property
    def hubs(self) -> int:
        return self.stations | self.factories


class Scene:
    """Read from a view, and from a state imagined from it, whose guesses at cards it ignores."""

    def __init__(self, view: View, s: State, seats: Seats) -> None:
        self.view, self.seats, self.team = view, seats, view.team
        self.willing = set(self.team) if {*self.team} <= {*seats} else _willing(view, s)
        self.world = geography(view.links)
        self.roles = tuple(view.seats[seat].role for seat in self.team)
        self.limits = tuple(view.seats[seat].hand_limit for seat in self.team)
        self.colours = range(len(view.supply))
        self.stock = tuple(view.backstage.stock[DISEASES[colour]] for colour in self.colours)
        self.needs = tuple(
            tuple(
                s.rules(seat).fold(Feature.cure_size, CURE_SIZE, s, seat, DISEASES[colour])
                for seat in self.team
            )
            for colour in self.colours
        )
        self.known = {card for seat in view.seats for card in (*seat.hand, *seat.kept)}
        self.known.update(view.player_discard)
        self.discarded = _cities(view.player_discard)
        deck = view.player_deck
        unseen = _cities((*deck.top, *deck.pools["ordinary"]))
        self.to_come = tuple((unseen & region).bit_count() for region in REGIONS)
        # Turns after this one. The last has its actions, though no cards are left to draw.
        self.turns = deck.size // CARDS_PER_TURN + (not draws_ahead(view))
        self.medic = self.seat_of("medic")
        self.researcher = self.seat_of("researcher")
        self.epidemiologist = self.seat_of("epidemiologist")
        self.specialist = self.seat_of("quarantine-specialist")
        self.superbug = "superbug" in view.settings.modules
        self.hinterlands = "hinterlands" in view.settings.modules
        fifth = [FEATURES[module] for module in view.settings.modules if module in PURPLE]
        self.purple = PURPLE[fifth[0].id] if fifth else None
        # How many of its cure's cards must name a city with purple cubes.
        self.keys = sum(each.infected_cities for each in fifth if isinstance(each, PurpleDisease))
        self.most_quarantines = s.rules().fold(Feature.stock, Marker.in_box, s, Marker.id)
        self.quarantining = "quarantines" in view.settings.modules
        self.grounded = "cdc-planes-grounded" in view.lasting
        self.interfering = _strain_if(s, "government-interference")
        self.slippery = _strain_if(s, "slippery-slope")

    def active(self, ahead: int) -> int:
        return (self.view.active + ahead) % len(self.team)

    def own_turns(self, seat: int, ahead: int) -> int:
        """How many a seat has after the turn that is `ahead` of this one."""
        size = len(self.team)
        return (self.turns - ahead + (self.active(ahead) - seat) % size) // size

    def lateness(self, turns: int) -> float:
        """From 0 to 1, by the cures found or the turns left. A search does not change it."""
        cures = sum(bool(self.view.cures[colour]) for colour in COLOURS)
        return max(cures / len(COLOURS), 1 - turns / 16) ** 2

    def seat_of(self, role: str) -> int | None:
        return self.roles.index(role) if role in self.roles else None

    def may_offer(self, seat: int, event: str) -> bool:
        """Whether to play an event that this seat has to agree to.

        A refused event goes back to the hand as a shown card, so it is offered only once.
        """
        if seat in self.seats:
            return True
        in_hand = any(event in each.hand for each in self.view.seats)
        return seat in self.willing and in_hand and event not in self.view.backstage.shown

    def read(self, s: State) -> Position:
        cubes = bytearray(len(DISEASES) * SIZE)
        for place, here in s.cubes.items():
            for colour, count in here.items():
                cubes[DISEASES.index(colour) * SIZE + INDEX[place]] = count
        players = s.seats[: len(self.team)]
        hands = [_cities(self.known.intersection(player.hand)) for player in players]
        events, credits = [], []
        for seat, player in enumerate(players):
            for card in (*player.hand, *player.kept):
                if card in CITY_OF or card not in self.known:
                    continue
                if CARDS[card].feature == "isolated-disease-sample":
                    credits.append(Credit(seat, DISEASES.index(CARDS[card].colour), card))
                else:
                    events.append((seat, card))
            samples = (FEATURES[token].colour for token in player.tokens)
            credits += [Credit(seat, DISEASES.index(colour)) for colour in samples if colour]
        return Position(
            at=tuple([INDEX[player.place] for player in players]),
            hands=tuple(hands),
            others=tuple(
                [len(p.hand) - len(members(hand)) for p, hand in zip(players, hands, strict=True)]
            ),
            events=tuple(events),
            cubes=bytes(cubes),
            stations=_places(s.placed("station")),
            cured=mask(map(DISEASES.index, s.cures)),
            credits=tuple(sorted(credits)),
            quarantines=_places(s.placed("quarantine") + s.placed("weak-quarantine")),
            factories=_places(s.placed("factory")),
            stored=tuple([INDEX[place] for place in s.placed("dose")]),
            doses=tuple([player.tokens.count("dose") for player in players]),
            won=s.result is not None and s.result.won,
            used=s.turn.used,
            released=_places(
                place for place, c in s.turn.treated if DISEASES.index(c) == self.interfering
            ),
            hospital="mobile-hospital" in s.lasting,
            escorted=tuple([at for at, p in enumerate(players) if "special-orders" in p.lasting]),
        )


def _willing(view: View, s: State) -> set[int]:
    """Whoever has refused is left in peace: for the turn, and while the caller drops the answer."""
    whole, willing = ask(s), set(view.team).difference(s.turn.refusers)
    if isinstance(whole, Question) and view.prompt and whole.seat in view.viewer:
        left_out = set(whole.answers).difference(view.prompt.answers)
        willing.difference_update(answer.seat for answer in left_out if answer.by is None)
    return willing


def _places(names: Iterable[str]) -> int:
    return mask(map(INDEX.__getitem__, names))


def _cities(cards: Iterable[str]) -> int:
    return mask([CITY_OF[card] for card in cards if card in CITY_OF])


def _strain_if(s: State, effect: str) -> int | None:
    return DISEASES.index(strain(s)) if effect in s.lasting else None
