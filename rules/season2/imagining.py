"""A state built from a view alone, in which to try out a turn.

It is a practice game, so trying something never opens what is sealed or under foil.
"""

from ..kernel.agenda import Step
from ..kernel.decks import Layer, LayeredDeck, Pile, PiledDeck
from ..kernel.engine import Outcome
from ..kernel.facts import Fact
from ..kernel.prompts import Answer, Question
from . import apply, ask
from .acting import NO_ACTIONS, USED_ALREADY, Actions, HandLimit, Perform
from .hooks import FEATURES
from .objectives import CheckObjectives, Objective
from .state import Seat, State, Turn
from .verbs import Pause
from .view import View

# Stands in for the question, since listing every answer costs more than trying one.
_REST = Pause(Fact("at-rest"))


def imagine(view: View) -> State:
    """The table as the view shows it, at rest. The decks hold what is known of them."""
    deck = view.player_deck
    piles = tuple(Pile(str(at), left, left) for at, left in enumerate(deck.piles))
    layers = (Layer(str(at), each.candidates) for at, each in enumerate(view.infection_deck))
    counted = ((FEATURES[each.id], each.progress) for each in view.objectives)
    return State(
        agenda=[Actions(), _REST] if view.actions else [_REST],
        world=view.world,
        month=view.month,
        practice=True,
        seats=[Seat(p.character, p.place, p.hand, p.cubes, p.lasting) for p in view.seats],
        turn=_turn(view),
        stockpile=view.stockpile,
        reserve=view.reserve,
        supplies=view.supplies.copy(),
        plague=view.plague.copy(),
        pieces=view.pieces.copy(),
        incidents=view.incidents,
        rate_step=view.rate_step,
        player_deck=PiledDeck("player", deck.pools, piles),
        player_discard=view.player_discard,
        infection_deck=LayeredDeck("infection", tuple(layers)),
        infection_discard=view.infection_discard,
        game_end_area=view.game_end_area,
        lasting=view.lasting,
        tallies={f.counts: n for f, n in counted if isinstance(f, Objective) and f.counts},
        achieved=tuple(each.id for each in view.objectives if each.done),
        waived=tuple(each.id for each in view.objectives if each.waived),
        refusals=view.refusals,
    )


def _turn(view: View) -> Turn:
    stopped = [(action, action.obstacle.code) for action in view.actions if action.obstacle]
    offered = view.prompt.answers if isinstance(view.prompt, Question) else ()
    followed = (FEATURES[answer.verb].follows for answer in offered)
    return Turn(
        view.turn,
        view.active,
        view.actions_left,
        forfeited=any(action.free and code == NO_ACTIONS.code for action, code in stopped),
        used=tuple(action.id for action, code in stopped if code == USED_ALREADY.code),
        last=next(filter(None, followed), ""),
        moves=view.moves,
    )


def suppose(s: State, move: Answer | Step[State], *, plain: bool = False) -> Outcome[State]:
    """Take an action, play an event or run a step in a state at rest, with nobody's consent.

    The move is taken to be legal. A `plain` one can neither fill a hand nor meet an objective.
    """
    if isinstance(move, Answer):
        move = Perform(s.turn.seat if move.by is None else move.by, move)
    resting = s.agenda
    s.agenda = resting if plain else [*resting, HandLimit(), CheckObjectives()]
    try:
        return apply(s, move)
    finally:
        s.agenda = resting


def at_rest(s: State) -> bool:
    return ask(s) is None or s.agenda[-1] is _REST or s.result is not None
