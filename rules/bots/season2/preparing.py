"""Choices that need no look-ahead: supplies and events at set-up, characters, scars."""

from ...kernel.prompts import Answer, Selection
from ...season2 import State, World
from ...season2.catalogue import CARDS
from ...season2.exposure import FREE_SLOT, SCAR
from ...season2.hooks import Feature
from ...season2.setup import FIRST_INFECTIONS, SUPPLY
from ...season2.world import Character
from . import worth
from .forecast import added, protects
from .weights import W

EARLY_INFECTIONS = 6  # cards drawn after set-up, before anyone could be everywhere


def supplies(world: World, cubes: int) -> Answer:
    """Each cube in turn to where it is likeliest to be needed before it could be brought."""
    rules, s = world.in_force, State(world=world)
    cards = [
        card
        for card in world.cards
        if CARDS[card].kind == "infection"
        and card not in world.stored_cards
        and not rules.first(Feature.redraws, world, card)
    ]
    rounds = 1 + (FIRST_INFECTIONS + EARLY_INFECTIONS) // max(1, len(cards))  # of a thin deck
    first, early = (n / rounds / max(1, len(cards)) for n in (FIRST_INFECTIONS, EARLY_INFECTIONS))
    # A card drawn at set-up comes back with the first epidemic.
    odds = added([[1 - first - early, first * 0.5 + early, first * 0.5]] * rounds)
    homes = [who.home for who in sorted(world.living, key=fitness, reverse=True)[:4]]
    placed = dict.fromkeys(world.grid, 0)

    def gain(place: str) -> float:
        there = placed[place]
        own = [card for card in cards if CARDS[card].place == place]
        before, after = (
            added([odds for card in own if not protects(s, card, place, n)])[n + 1 :]
            for n in (there, there + 1)
        )
        saved = sum(n * p for n, p in enumerate(before, 1))
        saved -= sum(n * p for n, p in enumerate(after, 1))
        # Cubes at a character's home are picked up for free, and go where the first cards struck.
        to_carry = W.haven * 0.85 ** (there / homes.count(place)) if place in homes else 0.0
        return max(saved, to_carry) - 0.001 * there

    gains = {place: gain(place) for place in placed}
    for _cube in range(cubes):
        best = max(gains, key=gains.__getitem__)
        placed[best] += 1
        gains[best] = gain(best)
    return Answer(SUPPLY, cubes=tuple(item for item in placed.items() if item[1]))


def events(form: Selection) -> Answer:
    best = sorted(form.cards, key=lambda card: -worth.EVENTS.get(CARDS[card].feature, 0))
    return Answer(form.verb, cards=tuple(best[: form.most]))


def fitness(who: Character) -> float:
    return worth.character(who) - 0.7 * who.scratched.count(SCAR)


def character(world: World, answers: tuple[Answer, ...]) -> Answer:
    def rank(answer: Answer) -> float:
        who = world.character(answer.who)
        return fitness(who) - 20 * (who.home not in world.grid) if who else 0.0

    return max(answers, key=rank)


def haven(world: World, answers: tuple[Answer, ...]) -> Answer:
    return max(answers, key=lambda answer: len(world.neighbours(answer.place)))


def scar(answers: tuple[Answer, ...]) -> Answer:
    return max(answers, key=lambda answer: worth.sticker(answer.pick))


def slot(answers: tuple[Answer, ...]) -> Answer:
    """A scar to cover if that is allowed, or a free slot, or else the least useful sticker."""
    return min(answers, key=lambda a: 0.0 if a.pick == FREE_SLOT else worth.sticker(a.pick))
