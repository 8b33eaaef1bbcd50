"""Spending production units."""

from itertools import combinations

from ...kernel.prompts import Answer
from ...season2 import View, World
from ...season2.catalogue import CARDS, PLACES
from ...season2.content.abilities import Architect
from ...season2.content.jobs import Laborer
from ...season2.content.upgrades import Population
from ...season2.spending import COMMIT, purchase_of
from . import worth
from .legacy import worth as later
from .preparing import fitness

SHORTLIST = 8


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
    offers = []
    for id, cost in view.shop.prices.items():
        purchase = purchase_of(Answer(id))
        priced = (
            (_value(world, answer), cost + purchase.surcharge(world, answer), answer)
            for answer in purchase.targets(world, view.result)
        )
        affordable = [offer for offer in priced if offer[1] <= left and offer[0] > 0]
        if affordable:
            copies = world.stickers.count(id) if purchase.sticker else 3
            offers += [max(affordable, key=_per_unit)] * min(copies, 3)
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


def _value(world: World, answer: Answer) -> float:
    if answer.verb == Population.id:
        return _growth(world, answer.place)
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
        if card.kind == "city":  # spread over the colours, in cities that are easy to meet in
            return value + 0.01 * hub - 0.05 * sum(each.colour == card.colour for each in alike)
        same = sum(each.place == card.place for each in alike)
        return value + 0.02 * PLACES[card.place].infection_cards - 0.005 * hub + 0.05 * same
    return value + 0.1 * len(world.neighbours(answer.place))


def _growth(world: World, place: str) -> float:
    """Havens produce more, and a city that is down to its last people is kept alive."""
    people = world.population[place]
    if place not in world.grid:
        return 0.01
    if PLACES[place].haven:
        return 1.6 - 0.15 * people + 0.03 * len(world.neighbours(place))
    site = any(recon.place == place for recon in world.recons)
    if people <= 1 and site:
        return 6.0
    return (0.5, 0.8 + 0.2 * len(world.neighbours(place)), 0.6)[min(2, people)] - 0.01 * people
