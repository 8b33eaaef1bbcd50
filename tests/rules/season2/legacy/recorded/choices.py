"""The scripted players' answers to every question outside the action phase."""

from collections import Counter

from rules.kernel.prompts import Answer
from rules.season2.catalogue import CARDS, PLACES
from rules.season2.legacy.forsaken import is_forsaken
from rules.season2.spending import COMMIT
from rules.season2.verbs import DECLINE
from tests.rules.season2.legacy.recorded.table import OffScript
from tests.rules.season2.legacy.recorded.turns import EVENTS, act, offered

# The scars that get least in the script's way, and the abilities that it would like for free.
PICKS = (
    *("demoralized", "bacillophobic", "fear-of-needles", "hoarder", "impatient", "insomniac"),
    *("missing-the-sea", "embezzler", "weak", "susceptible", "obsessed", "exhausted"),
    *("free-slot", "broker", "coordinator", "facilitator", "smuggler"),
)


def choose(t, question):
    answers = question.answers
    match question.text.code:
        case "actions":
            return act(t, answers)
        case "supply-grid":
            return _supply(t, question.form)
        case "which-events":
            liked = [card for card in question.form.cards if card in (*EVENTS, "extended-time")]
            t.random.shuffle(liked)
            return Answer("choose", cards=tuple(liked[: question.form.most]))
        case "who-plays" if not t.s.turn.number:
            return Answer("choose", who=t.character(list(t.game.crew)[question.seat]))
        case "which-frequency":
            return Answer("choose", pick=t.doing.details["frequency"])
        case "spend":
            return _spend(t, answers)
        case "who-gets":
            return min(answers, key=lambda answer: len(t.s.seats[answer.seat].hand))
        case "which-home":
            return answers[len(t.s.world.characters) % len(answers)]
        case "window":
            vaccine = offered(answers, "experimental-vaccine")
            return vaccine[0] if vaccine and t.s.rate_step > 1 else answers[-1]
    return max(answers, key=lambda answer: _appeal(t, answer))


def _appeal(t, answer):
    if answer.pick in PICKS:
        return -PICKS.index(answer.pick) / len(PICKS) + 1
    if answer.verb == "discard":
        kept = [card for seat in t.s.all_seats for card in t.shopping(seat)[0]]
        cards = answer.cards or (answer.card,)
        return -sum(9 * (card in kept) + (CARDS[card].kind != "city") for card in cards)
    if answer.verb != "choose":
        return -1 if answer == DECLINE else -50
    if answer.take:
        return 0
    place = answer.place or (CARDS[answer.card].place if answer.card else "")
    return answer.count + (max(t.risk(place), -9) + 9 if place else 0)


def _supply(t, form):
    """Most for the cities with the most infection cards, and a little for the havens."""
    world = t.s.world
    cards = [card for card in world.cards if card not in world.stored_cards]
    threats = Counter(CARDS[card].place for card in cards if CARDS[card].kind == "infection")
    cities = [c for c in world.grid_cities if c not in t.game.neglect and not is_forsaken(world, c)]
    cubes = Counter(world.grid_havens[:3])
    while cubes.total() < form.total:
        share = {c: (threats[c] + 2 * (PLACES[c].region == "atlantic")) ** 1.5 for c in cities}
        cubes[max(cities, key=lambda city: share[city] / (cubes[city] + 1))] += 1
    return Answer(form.verb, cubes=tuple(cubes.items()))


def _spend(t, answers):
    s = t.s
    if s.playing:  # the free units of a set-up
        return next((each for each in answers if each.verb == "courier"), COMMIT)
    if t.bought < len(t.game.buy):
        verb, target = t.game.buy[t.bought]
        t.bought += 1
        for answer in answers:
            job = answer.who and s.world.character(answer.who).job
            if answer.verb == verb and target in (job, answer.place, answer.card):
                return answer
        raise OffScript(f"cannot buy {verb} for {target}")
    world = s.agenda[-1].worked_out(s).world
    growth = [
        answer
        for answer in offered(answers, "population")
        if answer.place in world.grid and answer.place != "santiago"  # left to its fate
    ]
    return min(growth, key=lambda answer: world.population[answer.place], default=COMMIT)
