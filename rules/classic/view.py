"""What some seats may see. Pages, reports and bots are built from this, never from the state."""

from collections import Counter
from copy import copy

from msgspec import Struct, structs

from ..kernel.decks import BLANK, PiledView, Stratum
from ..kernel.facts import Fact, admits
from ..kernel.prompts import Answer, Prompt, Question
from .acting import HOSTILE_ACTS, Actions, Window, hindrance, is_free
from .catalogue import CARDS, Ids, Links
from .hands import hand_limit, is_open, onlookers
from .hooks import FEATURES, Feature
from .infection import infection_rate
from .setup import ORDINARY
from .state import OUTBREAK_LIMIT, GameResult, Leg, Settings, State, Step, Turn

Seats = tuple[int, ...]


class SeatView(Struct, frozen=True):
    role: str  # "" until it is chosen
    place: str  # "" while it is hidden
    hand: Ids  # with a BLANK for each unseen card
    hand_limit: int
    lasting: Ids
    kept: Ids
    tokens: dict[str, int]
    hostile: bool = False
    sighting: str = ""  # where a hostile seat was last seen


class ActionView(Struct, frozen=True):
    id: str
    free: bool
    obstacle: Fact | None


class Backstage(Struct, frozen=True):
    """The public rest of the state, which `imagine` and `risk` need and a page does not."""

    agenda: tuple[Step, ...]
    turn: Turn
    until: dict[str, int]
    memory: dict[str, str]
    stock: dict[str, int]
    shown: Ids
    shuffles: int


class View(Struct, frozen=True, kw_only=True):
    viewer: Seats
    games_begun: int
    settings: Settings
    prompt: Question | None  # with only those answers that the viewer may know of
    warnings: dict[Answer, Fact]
    turn: int  # 0 during set-up
    active: int
    actions_left: int
    actions: tuple[ActionView, ...]  # all that the active player has, possible or not
    seats: tuple[SeatView, ...]
    places: Ids
    links: Links
    cubes: dict[str, dict[str, int]]
    supply: dict[str, int]  # for every colour in play
    cures: dict[str, str]  # for every colour in play: "", "cured" or "eradicated"
    pieces: dict[str, Ids]
    outbreaks: int
    outbreak_limit: int
    rate_step: int
    rate: int
    player_deck: PiledView  # its pools hold every card that could be in it
    player_discard: Ids
    infection_deck: tuple[Stratum, ...]
    infection_discard: Ids
    in_play: Ids  # cards that lie face up while they last
    removed: Ids
    lasting: Ids
    notes: tuple[Fact, ...]
    result: GameResult | None
    route: tuple[Leg, ...]
    at_rest: bool
    backstage: Backstage

    @property
    def hostile(self) -> int | None:
        return next((at for at, seat in enumerate(self.seats) if seat.hostile), None)

    @property
    def team(self) -> Seats:
        return tuple(at for at, seat in enumerate(self.seats) if not seat.hostile)

    @property
    def public_seats(self) -> Seats:
        """The seats that have no secrets from a spectator."""
        if self.result:
            return tuple(range(len(self.seats)))
        return self.team if self.settings.open_hands else ()

    def next_turn_of(self, seat: int) -> int:
        """The number of a team seat's present turn, or else of its coming one."""
        if self.active == self.hostile:  # whose turn comes next is not in the view
            return self.turn + len(self.team)
        return self.turn + (seat - self.active) % len(self.team)


def view_of(s: State, prompt: Prompt | None, viewer: Seats) -> View:
    everyone = range(len(s.seats))
    laid_open = tuple(i for i in everyone if s.result or i in viewer or is_open(s, i))
    in_the_dark = s.hostile is not None and s.hostile not in laid_open
    unseen_turn = in_the_dark and s.turn.seat == s.hostile
    turn = Turn(s.turn.number, s.turn.seat) if unseen_turn else copy(s.turn)
    question = _narrowed(s, prompt, viewer, laid_open) if isinstance(prompt, Question) else None
    return View(
        viewer=viewer,
        games_begun=s.games_begun,
        settings=s.settings,
        prompt=question,
        warnings=_warnings(s, question),
        turn=turn.number,
        active=turn.seat,
        actions_left=turn.actions,
        actions=_actions(s) if s.turn.seat in laid_open else (),
        seats=tuple(_seat(s, seat, seat in laid_open) for seat in everyone),
        places=s.board.places,
        links=s.board.links,
        cubes={place: dict(sorted(cubes.items())) for place, cubes in sorted(s.cubes.items())},
        supply=s.supply.copy(),
        cures={colour: s.cures.get(colour, "") for colour in s.supply},
        pieces={piece: places for piece, places in s.pieces.items() if places},
        outbreaks=s.outbreaks,
        outbreak_limit=OUTBREAK_LIMIT,
        rate_step=s.rate_step,
        rate=infection_rate(s),
        player_deck=_player_deck(s, viewer, laid_open),
        player_discard=s.player_discard,
        infection_deck=s.infection_deck.as_seen_by(viewer, s.face_down if in_the_dark else ()),
        infection_discard=s.infection_discard,
        in_play=s.in_play,
        removed=s.removed,
        lasting=s.lasting,
        notes=tuple(s.rules().gather(Feature.status, s)),
        result=s.result,
        route=() if in_the_dark else s.route,
        at_rest=bool(s.agenda) and s.agenda[-1].at_rest,
        backstage=Backstage(
            tuple(s.agenda),
            turn,
            s.until.copy(),
            s.memory.copy(),
            s.stock.copy(),
            s.shown,
            s.infection_deck.shuffles,
        ),
    )


def _seat(s: State, seat: int, laid_open: bool) -> SeatView:
    player, hostile = s.seats[seat], seat == s.hostile
    hand, place = player.hand, player.place
    if not laid_open:
        known = tuple(card for card in s.shown if card in hand)
        hand = known + (BLANK,) * (len(hand) - len(known))
        place = "" if hostile and not s.with_seat(seat) else place
    return SeatView(
        s.who(seat),
        place,
        hand,
        hand_limit(s, seat),
        player.lasting,
        player.kept,
        {token: player.tokens.count(token) for token in player.tokens},
        hostile,
        s.sighting if hostile else "",
    )


def _narrowed(s: State, question: Question, viewer: Seats, laid_open: Seats) -> Question:
    step, asked = s.agenda[-1], question.seat
    if asked is not None and step.private and not admits(onlookers(s, asked), viewer):
        return Question(question.text, asked, ())
    if len(laid_open) == len(s.seats):
        return question
    known = (None, *laid_open)
    answers = tuple(a for a in question.answers if (asked if a.by is None else a.by) in known)
    if isinstance(step, Window):
        return Question(question.text, asked, answers, routine=step.routine(s, answers))
    if asked in known:
        return structs.replace(question, answers=answers)
    secret = asked == s.hostile and isinstance(step, Actions)
    return Question(
        HOSTILE_ACTS(who=s.who(s.turn.seat)) if secret else question.text, asked, answers
    )


def _player_deck(s: State, viewer: Seats, laid_open: Seats) -> PiledView:
    """With all that the viewer has not seen, or subtraction would show what others hold."""
    deck = s.player_deck.as_seen_by(viewer)
    hidden = [seat for seat in s.team if seat not in laid_open]
    unseen = [card for seat in hidden for card in s.seats[seat].hand if card not in s.shown]
    # Which pool a hidden card came from is a secret too, so those that reach hands become one.
    merged = {pool: ORDINARY if hidden and pool in _HAND_KINDS else pool for pool in deck.pools}
    pools: dict[str, Ids] = {ORDINARY: (*unseen, *s.boxed)}
    for pool, cards in deck.pools.items():
        pools[merged[pool]] = pools.get(merged[pool], ()) + cards
    piles = []
    for pile in deck.piles:
        slots: Counter[str] = Counter()
        for pool, count in pile.items():
            slots[merged[pool]] += count
        piles.append(dict(sorted(slots.items())))
    in_order = {pool: tuple(sorted(cards)) for pool, cards in pools.items()}
    return PiledView(deck.size, deck.top, tuple(piles), in_order)


_HAND_KINDS = {card.kind for card in CARDS.values() if card.for_hand}


def _actions(s: State) -> tuple[ActionView, ...]:
    if not (s.agenda and isinstance(s.agenda[-1], Actions)):
        return ()
    seat = s.turn.seat
    return tuple(
        ActionView(action.id, is_free(s, seat, action), hindrance(s, seat, action))
        for action, _options in s.rules(seat).having(Feature.options)
    )


def _warnings(s: State, question: Question | None) -> dict[Answer, Fact]:
    answers = question.answers if question else ()
    # Only events and ending the actions have one, and the other answers are many.
    warnable = (answer for answer in answers if answer.by is not None or answer is answers[-1])
    warned = ((answer, FEATURES[answer.verb].warning(s, answer)) for answer in warnable)
    return {answer: warning for answer, warning in warned if warning}
