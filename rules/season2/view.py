"""What a seat may see. Pages, reports and bots are built from this, never from the state."""

from functools import partial

from msgspec import Struct

from ..kernel.decks import PiledView, Stratum
from ..kernel.facts import Fact
from ..kernel.prompts import Answer, Draw, Prompt, Question, Scratch
from .acting import Actions, is_free, obstacle
from .ahead import Ahead, ahead
from .catalogue import Ids
from .effects import Use, effect
from .exposure import worst_danger
from .game_end import GAME_END_STEPS
from .hands import hand_limit
from .hooks import FEATURES, Feature
from .objectives import needed, objectives
from .spending import COMMIT, Basket, Remedy, Spend
from .state import INFECTION_RATES, Move, State
from .tracker.view import Tracking, tracking_of
from .verbs import CHOOSE
from .world import GameResult, World


class SeatView(Struct, frozen=True):
    character: str
    place: str
    hand: Ids
    hand_limit: int
    cubes: int
    lasting: Ids
    in_danger: bool  # a turn begun where the pawn stands would expose


class ObjectiveView(Struct, frozen=True):
    id: str
    mandatory: bool
    progress: int
    goal: int
    waived: bool

    @property
    def done(self) -> bool:
        return self.progress >= self.goal


class ActionView(Struct, frozen=True):
    id: str
    free: bool
    obstacle: Fact | None


class Shop(Struct, frozen=True):
    units: int
    prices: dict[str, int]  # of everything still on offer
    basket: Basket
    remedies: tuple[Remedy, ...]  # that the basket lacks


class View(Struct, frozen=True, kw_only=True):
    world: World
    prompt: Prompt | None
    warnings: dict[Answer, Fact]  # answers that change something for good, or reveal cards
    month: str
    turn: int  # 0 during set-up
    active: int
    actions_left: int
    actions: tuple[ActionView, ...]  # all that the active player has, possible or not
    seats: tuple[SeatView, ...]
    stockpile: int
    reserve: int
    supplies: dict[str, int]
    plague: dict[str, int]
    pieces: dict[str, Ids]
    incidents: int
    rate_step: int
    ahead: Ahead
    player_deck: PiledView
    player_discard: Ids
    infection_deck: tuple[Stratum, ...]
    infection_discard: Ids
    game_end_area: Ids
    lasting: Ids
    objectives: tuple[ObjectiveView, ...]
    objectives_needed: int
    result: GameResult | None
    game_end_step: int  # 1 to 4; 0 before them
    shop: Shop | None
    tracking: Tracking | None = None  # None on screen
    practice: bool = False
    at_rest: bool = False
    revealing: Fact | None = None  # what a draw or scratch asks for, in words
    moves: tuple[Move, ...] = ()  # of this turn
    refusals: tuple[Move, ...] = ()

    @property
    def rate(self) -> int:
        return INFECTION_RATES[self.rate_step]

    def next_turn_of(self, seat: int) -> int:
        """The number of a seat's present turn, or else of its coming one."""
        return self.turn + (seat - self.active) % len(self.seats)


def view_of(s: State, prompt: Prompt | None, seat: int | None) -> View:
    ending = s.result is not None and not s.result.prologue
    return View(
        world=s.world,
        prompt=prompt,
        warnings=_warnings(s, prompt),
        month=s.month,
        turn=s.turn.number,
        active=s.turn.seat,
        actions_left=s.turn.actions,
        actions=_actions(s),
        seats=tuple(_seat(s, each) for each in s.all_seats),
        stockpile=s.stockpile,
        reserve=s.reserve,
        supplies=s.supplies.copy(),
        plague=s.plague.copy(),
        pieces=s.pieces.copy(),
        incidents=s.incidents,
        rate_step=s.rate_step,
        ahead=ahead(s) if s.turn.number else Ahead(),
        player_deck=s.player_deck.as_seen_by(seat),
        player_discard=s.player_discard,
        infection_deck=s.infection_deck.as_seen_by(seat),
        infection_discard=s.infection_discard,
        game_end_area=s.game_end_area,
        lasting=s.lasting,
        objectives=_objectives(s),
        objectives_needed=needed(s) if s.month else 0,
        result=s.result,
        game_end_step=sum(not s.awaits(step) for step in GAME_END_STEPS) if ending else 0,
        shop=_shop(s),
        tracking=tracking_of(s, prompt),
        practice=s.practice,
        at_rest=bool(s.agenda) and s.agenda[-1].at_rest,
        revealing=s.agenda[-1].revealing(s) if isinstance(prompt, Draw | Scratch) else None,
        moves=s.turn.moves,
        refusals=s.refusals,
    )


def _seat(s: State, seat: int) -> SeatView:
    player = s.seats[seat]
    danger = bool(player.place) and s.playing and not s.tracked and worst_danger(s, seat)[0] > 0
    limit = hand_limit(s, seat)
    return SeatView(
        player.character, player.place, player.hand, limit, player.cubes, player.lasting, danger
    )


def _objectives(s: State) -> tuple[ObjectiveView, ...]:
    return tuple(
        ObjectiveView(
            each.id,
            each.mandatory,
            each.goal if each.id in s.achieved else min(each.goal, each.progress(s)),
            each.goal,
            each.id in s.waived,
        )
        for each in objectives(s)
    )


def _actions(s: State) -> tuple[ActionView, ...]:
    if not (s.agenda and isinstance(s.agenda[-1], Actions)):
        return ()
    seat = s.turn.seat
    return tuple(
        ActionView(action.id, is_free(s, seat, action), obstacle(s, seat, action))
        for action, _options in s.rules(seat).having(Feature.options)
    )


def _warnings(s: State, prompt: Prompt | None) -> dict[Answer, Fact]:
    if not isinstance(prompt, Question):
        return {}
    step = s.agenda[-1]
    if isinstance(step, Use):
        warn = partial(effect(step.effect).choice_warning, s, step)
        warned = ((answer, warn(answer)) for answer in prompt.answers if answer.verb == CHOOSE)
    else:  # a purchase has the verb of the ability that it buys, and only fills the basket
        answers = (COMMIT,) if isinstance(step, Spend) else prompt.answers
        warned = ((answer, FEATURES[answer.verb].warning(s, answer)) for answer in answers)
    return {answer: warning for answer, warning in warned if warning}


def _shop(s: State) -> Shop | None:
    if not (s.agenda and isinstance(spend := s.agenda[-1], Spend)):
        return None
    basket = spend.worked_out(s)
    prices = {purchase.id: spend.cost(purchase) for purchase in spend.on_offer(basket.world)}
    return Shop(spend.units, prices, basket, spend.remedies(s, basket.world))
