"""Spending production units."""

from itertools import combinations

from ...kernel.prompts import Answer
from ...season2 import View, World
from ...season2.calendar import is_last_game
from ...season2.catalogue import CARDS, PLACES
from ...season2.content.abilities import Architect
from ...season2.content.jobs import Laborer
from ...season2.content.upgrades import Population
from ...season2.spending import COMMIT, purchase_of
from . import worth
from .legacy import cities
from .legacy import worth as later
from .preparing import fitness
from .weights import W

SHORTLIST = 8
REMEDY = 100.0  # population without which an objective cannot be met
AT_YEARS_END = 20.0  # population, when no sticker can be of use any more


def basket(view: View) -> tuple[Answer, ...]:
    """What to add to the basket as it stands, and then the step that applies it."""
    assert view.shop is not None
    world, left, steps = view.shop.basket.world, view.shop.basket.left, []
    while choice := _next_purchase(view, world, left):
        _value, price, answer = choice
        purchase = purchase_of(answer)
        world, left = purchase.apply(world, answer)[0], left - price
        if purchase.sticker:
            world = world.take_sticker(purchase.id)
        steps.append(answer)
    return (*steps, COMMIT)


def _next_purchase(view: View, world: World, left: int) -> tuple[float, int, Answer] | None:
    """The best item of the best combination that the units cover."""
    assert view.shop is not None
    offers, growth = [], _growth(view, world)
    for id, cost in view.shop.prices.items():
        purchase = purchase_of(Answer(id))
        priced = (
            (_value(world, answer, growth), cost + purchase.surcharge(world, answer), answer)
            for answer in purchase.targets(world, view.result)
        )
        affordable = [offer for offer in priced if offer[1] <= left and offer[0] > 0]
        if affordable:
            best_first = sorted(affordable, key=_per_unit, reverse=True)
            copies = min(3, world.stickers.count(id))
            offers += best_first[:1] * copies if purchase.sticker else best_first[:4]
    offers = sorted(offers, key=_per_unit, reverse=True)[:SHORTLIST]
    sets = (each for size in range(1, len(offers) + 1) for each in combinations(offers, size))
    best = max(
        (each for each in sets if sum(offer[1] for offer in each) <= left),
        key=lambda each: sum(offer[0] for offer in each),
        default=(),
    )
    return max(best, key=lambda offer: offer[0], default=None)


def _per_unit(offer: tuple[float, int, Answer]) -> float:
    return offer[0] / max(0.5, offer[1])


def _value(world: World, answer: Answer, growth: dict[str, float]) -> float:
    if answer.verb == Population.id:
        return growth[answer.place]
    value = worth.sticker(answer.verb)
    if who := world.character(answer.who):
        # To someone who will play, will last, and keeps a slot free for a scar.
        playing = who in sorted(world.living, key=fitness, reverse=True)[:4]
        value *= (1 if playing else 0.4) * (1 - 0.08 * len(who.scratched))
        value *= (0.6, 0.9, 1.0)[min(2, who.free_slots - 1)]
        return value + (answer.verb == Architect.id and Laborer.id in who.stickers)
    if answer.card:
        card = CARDS[answer.card]
        if not (world.population[card.place] and later.suits(world, answer.verb, answer.card)):
            return 0.0
        alike = [CARDS[each] for each in world.stuck if CARDS[each].kind == card.kind]
        hub = len(world.neighbours(card.place)) + PLACES[card.place].infection_cards
        if card.kind == "city":  # in one colour, and in cities that are easy to meet in
            return value + 0.01 * hub + 0.05 * sum(each.colour == card.colour for each in alike)
        same = sum(each.place == card.place for each in alike)
        return value + 0.02 * PLACES[card.place].infection_cards - 0.005 * hub + 0.05 * same
    # A building: each further one adds less, and it serves best in a busy city that will last.
    value *= 0.8 ** len(world.listed(answer.verb)) * min(
        1.0, 0.4 + 0.15 * world.population[answer.place]
    )
    return value + 0.1 * len(world.neighbours(answer.place))


def _growth(view: View, world: World) -> dict[str, float]:
    """What one more inhabitant is worth in each place."""
    assert view.shop is not None
    over = view.result is not None and is_last_game(world, won=view.result.won)
    needed = {answer.place for remedy in view.shop.remedies for answer in remedy.purchases}
    importance, gateways = cities.importance(world), cities.gateways(world)

    def value(place: str, people: int) -> float:
        links = len(world.neighbours(place))
        if place in needed and not people:
            return REMEDY
        if place not in world.grid:
            return 0.01
        if over:  # no game is left to win, so the world is all that counts
            return AT_YEARS_END * (1 if people else 3) - 0.01 * people
        if PLACES[place].haven:
            return W.haven_people - 0.15 * people + 0.03 * links
        if not people:  # it comes back infested, and with its infection cards
            return 0.5 + importance[place] + cities.GATEWAY * gateways[place]
        share = (0.7, 0.15, 0.0)[min(3, people) - 1]
        return (
            (0.8 + 0.1 * links if people == 1 else 0.6) + share * importance[place] - 0.01 * people
        )

    return {place: value(place, people) for place, people in world.population.items()}
