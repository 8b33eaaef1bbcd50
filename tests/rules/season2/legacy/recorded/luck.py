"""The chosen reveals: always one of the prompt's outcomes, and mostly the one that suits."""

from rules.kernel.prompts import Scratch, revealed
from rules.season2.catalogue import CARDS


def reveal(t, chance):
    if isinstance(chance, Scratch):
        return t.dealer(t.s, chance)
    cards = list(chance.outcomes())
    t.random.shuffle(cards)
    if cards[0] not in CARDS:  # who goes first
        return revealed(cards[0])
    if CARDS[cards[0]].for_infection_deck:
        return revealed(max(cards, key=lambda card: _infection_suits(t, card)))
    return revealed(_player_card(t, cards))


def _player_card(t, cards):
    s = t.s
    step = s.agenda[-1]
    seat = getattr(step, "seat", s.turn.seat)
    epidemics = [card for card in cards if CARDS[card].kind == "epidemic"]
    others = [card for card in cards if card not in epidemics]
    monitoring = type(step).__name__ == "TurnUpCards"
    if epidemics and (monitoring or not others or t.random.random() < 0.05):
        return epidemics[0]
    for _errand, helps in () if monitoring else t.shopping(seat)[1]:
        if wanted := [card for card in others if helps(card)]:
            return wanted[0]
    needs = [helps for each in s.all_seats for _errand, helps in t.shopping(each)[1]]
    spare = [card for card in others if not any(helps(card) for helps in needs)]
    useful = [card for card in spare if CARDS[card].kind != "city"]
    return (useful if useful and not monitoring and t.random.random() < 0.6 else spare or others)[0]


def _infection_suits(t, card):
    s, city = t.s, CARDS[card].place
    cause = getattr(s.agenda[-1], "cause", "epidemic")
    cubes, luck = s.supplies.get(city, 0), t.random.random()
    if not city:  # a Gather card
        return 2 * luck if cause == "infections" else -1
    hardy = s.world.population[city] > 1
    if cause == "gather":
        if city in t.game.raids and not s.turn.number:
            return 9 - 9 * s.count("hollow-men", city)
        visited = [player.place for player in s.seats] + [e.place for es in t.errands for e in es]
        return hardy + 2 * (city not in visited) + bool(cubes) + luck
    if cause == "epidemic":
        return -abs(cubes - 1) + hardy + luck
    if not t.game.won and not t.errands_left:
        return 2 * hardy + (not cubes) + (city in t.game.neglect) + luck
    if city in t.game.neglect and city not in s.plague:
        return 9
    if not cubes:
        return -9 + 3 * hardy + (city in s.plague) + luck
    return min(cubes, 4) + 2 * luck
