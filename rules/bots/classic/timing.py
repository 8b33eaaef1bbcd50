"""What a position does not show: events that work on the decks, new roles, and a capture."""

from ...classic import State
from ...classic.acting import HandLimit
from ...classic.catalogue import CARDS
from ...classic.disease import MOST_CUBES
from ...classic.effects import Use
from ...classic.moments import BEFORE_INFECTIONS, BEFORE_INTENSIFY
from ...kernel.prompts import Answer
from .geography import CITY_OF, FIFTH, INDEX, NATIVE, SIZE
from .judging import Judge
from .keeping import role_worth
from .position import Position

# The moment at which each of these is at its best, as most is known by then.
MOMENTS = {
    "one-quiet-night": BEFORE_INFECTIONS,
    "forecast": BEFORE_INFECTIONS,
    "commercial-travel-ban": BEFORE_INFECTIONS,
    "advance-team": BEFORE_INFECTIONS,
    "infection-rumor": BEFORE_INFECTIONS,
    "resource-planning": BEFORE_INFECTIONS,
    "resilient-population": BEFORE_INTENSIFY,
}
FORECAST_CARDS = 6


def is_timely(s: State, answer: Answer) -> bool:
    step, best = s.agenda[-1], MOMENTS.get(answer.verb)
    return best is None or isinstance(step, HandLimit) or getattr(step, "moment", "") == best


def unseen_gain(judge: Judge, s: State, p: Position, answer: Answer) -> float:
    """What this answer gains beyond the change that it makes to the position."""
    step, view = s.agenda[-1], judge.scene.view
    if isinstance(step, Use) and step.effect == "resilient-population" and answer.card:
        return 1.0 + 0.7 * _harm_at(judge, p, INDEX[CARDS[answer.card].place])
    if isinstance(step, Use) and step.effect == "new-assignment" and step.made and answer.pick:
        better = role_worth(answer.pick) - role_worth(s.who(step.pawn))
        return better * min(1.0, judge.turns / 12)
    if answer.verb == "capture" and view.hostile is not None:
        return 3.0 + 0.7 * len(view.seats[view.hostile].hand)
    if answer.verb not in MOMENTS:
        return 0.0
    imminent, rate = judge.imminent(p), view.rate
    phase = imminent + rate * judge.w.cube
    return {
        "one-quiet-night": phase,
        "forecast": 0.5 + imminent * (1 - rate / FORECAST_CARDS) * 1.4,
        "commercial-travel-ban": (1 - 1 / rate) * phase * (1 + 0.6 * (len(p.at) - 1)),
        "advance-team": imminent * 1.1,
        "infection-rumor": imminent * 0.8 + judge.w.cube,
        "resource-planning": 1.1,
    }.get(answer.verb, 0.0)


def _harm_at(judge: Judge, p: Position, place: int) -> float:
    spots = judge.danger.threat(p).spots
    return sum(spot.now + spot.later for spot in spots if spot.place == place)


def infection_harm(judge: Judge, p: Position, card: str) -> float:
    """If this infection card came up now."""
    if not CARDS[card].place:
        return 1.0
    place, scene = INDEX[CARDS[card].place], judge.scene
    harm = 0.0 if scene.view.cures[CARDS[card].colour] == "eradicated" else 0.5
    for colour in (NATIVE[place], FIFTH):
        cubes = p.cubes[colour * SIZE : (colour + 1) * SIZE]
        full = cubes[place] == MOST_CUBES
        harm += 10 * judge.danger.blast(cubes, place, colour) if full else cubes[place]
    return harm * (0.04 if judge.protected(p) >> place & 1 else 1)


def infection_order(judge: Judge, p: Position, cards: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(sorted(cards, key=lambda card: infection_harm(judge, p, card)))


def player_order(judge: Judge, p: Position, cards: tuple[str, ...], first: int) -> tuple[str, ...]:
    """Bad cards last, and ahead of them those that suit the seat that draws first."""
    second = (first + 1) % len(p.at)

    def lateness(card: str) -> float:
        if card not in CITY_OF:
            return 0.0 if CARDS[card].for_hand else 100.0
        gain = judge.collection.card_gain
        return gain(p, second, CITY_OF[card]) - gain(p, first, CITY_OF[card])

    return tuple(sorted(cards, key=lateness))
