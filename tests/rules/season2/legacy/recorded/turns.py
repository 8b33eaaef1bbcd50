"""A scripted player's turn: the next errand if it can be done, and supply runs otherwise."""

from rules.season2.acting import END_ACTIONS
from rules.season2.catalogue import PLACES
from rules.season2.cubes import cube_price
from rules.season2.hooks import FEATURES
from rules.season2.pieces import is_depot
from tests.rules.season2.legacy.recorded.table import FAR

# Played as soon as they can be.
EVENTS = (
    *("one-quiet-night", "team-bravo", "resilient-population", "hidden-stockpile", "renewal"),
    *("drastic-measures", "strategic-reserves", "relocation", "biodome-prototype"),
    *("inoculation-unit", "mobile-shelters", "riot-control"),
)


def offered(answers, action, **details):
    return [
        answer
        for answer in answers
        if action in (answer.verb, FEATURES[answer.verb].does)
        and all(getattr(answer, name, value) == value for name, value in details.items())
    ]


def act(t, answers):
    seat = t.s.turn.seat
    return (
        _for_free(t, seat, answers)
        or _errand(t, seat, answers)
        or _supply_run(t, seat, answers)
        or END_ACTIONS
    )


def _for_free(t, seat, answers):
    s = t.s
    for answer in answers:
        if answer.verb in EVENTS and s.turn.number > 2:
            return answer
        if answer.verb == "extended-time" and t.errands[seat] and not s.turn.actions:
            return answer
        if answer.verb == "decontamination-kit" and s.incidents > 3 and t.game.won:
            return answer
        if answer.verb in ("inoculate", "scientist") and answer.card.startswith("infection"):
            # A few a year, or the oldest cities would drop out of the story.
            gone = (*s.world.stored_cards, *s.world.destroyed)
            if not any(card.startswith(f"infection:{s.at(seat)}:") for card in gone):
                return answer
    return None


def _errand(t, seat, answers):
    if not t.errands[seat]:
        return None
    s, errand = t.s, t.errands[seat][0]
    here, cubes = s.at(seat), s.seats[seat].cubes
    too_soon = t.game.won and seat == len(t.errands) - 1 and len(t.errands[seat]) == 1
    too_soon = too_soon and t.errands_left > 1
    ways = offered(answers, errand.action, **errand.details) if here == errand.place else []
    if ways and not too_soon:
        t.doing = t.errands[seat].pop(0)
        return max(ways, key=lambda way: way.verb == "navigator")
    prices = [cube_price(s, seat, e.cubes, e.action) for e in t.errands[seat] if e.cubes]
    # Stock up for all errands where that is cheap, and elsewhere just for the next.
    wanted = sum(prices) if is_depot(s, here) else sum(prices[: bool(errand.cubes)])
    due = here == errand.place or is_depot(s, here)
    if due and cubes < min(wanted, 4) and (more := _more_cubes(t, seat, answers)):
        return more
    if here == errand.place:
        return END_ACTIONS if errand.until else None
    ready = not too_soon and errand not in [each for each, _helps in t.shopping(seat)[1]]
    away = t.distances(errand.place).get(here, FAR)
    if away == FAR or (not ready and away <= 1 and t.dangerous(errand.place)):
        return None
    return _step(t, seat, answers, errand.place, boldly=ready)


def _step(t, seat, answers, goal, *, boldly=False):
    s, distance, kept = t.s, t.distances(goal), t.shopping(seat)[0]

    def cost(move):
        paid = 0.5 * bool(move.card) + (not FEATURES[move.verb].free)
        return distance.get(move.place, FAR) + paid

    moves = [
        move
        for move in answers
        if (FEATURES[move.verb].moves or (move.verb == "administrator" and move.seat == seat))
        and move.card not in kept
        and distance.get(move.place, FAR) < distance.get(s.at(seat), FAR)
    ]
    if s.turn.actions <= 1 and (not boldly or (t.doomed(seat) and not t.errands[seat][0].until)):
        moves = [move for move in moves if not t.dangerous(move.place)]
    return min(moves, key=cost, default=None)


def _more_cubes(t, seat, answers):
    s, here = t.s, t.s.at(seat)
    if PLACES[here].haven and (piles := offered(answers, "pick-up-supplies")):
        return piles[-1]
    if PLACES[here].haven and (cards := offered(answers, "produce-supplies", pick="local")):
        return cards[0]
    ways = offered(answers, "make-supplies")
    return ways[-1] if ways and (s.stockpile or s.reserve) else None


def _supply_run(t, seat, answers):
    s = t.s
    here, cubes = s.at(seat), s.seats[seat].cubes
    if t.dangerous(here) and (t.doomed(seat) or not t.errands[seat]):
        exits = [move for move in offered(answers, "drive") if not t.dangerous(move.place)]
        return exits[0] if exits else None
    centres = s.pieces.get("centre", ())
    if s.stockpile > 8 and sum(t.risk(city) > 0 for city in centres) > 1:
        for answer in offered(answers, "produce-supplies", pick="system-wide"):
            return answer
    if t.risk(here) > -2:
        for answer in offered(answers, "produce-supplies", pick="local"):
            return answer
    if any(errand.cubes for errand in t.errands[seat]):
        return _more_cubes(t, seat, answers) if cubes < 4 else None
    drops = offered(answers, "deliver-supplies", place=here)
    if drops and t.risk(here) >= 0:
        free = [drop for drop in drops if drop.verb == "farmer"]
        if free or cubes > 1 or s.turn.actions == 1:
            return (free or drops)[-1]
    if cubes < 2 or t.errands[seat] or s.count("hollow-men", here):
        return _more_cubes(t, seat, answers) if cubes < 4 else None
    distance = t.distances(here)
    safe = [c for c in s.world.grid_cities if not (t.dangerous(c) or s.count("hollow-men", c))]
    needy = max(safe, key=lambda city: t.risk(city) - distance.get(city, FAR) / 2)
    if needy == here:
        return drops[-1] if drops else None
    return _step(t, seat, answers, needy)
