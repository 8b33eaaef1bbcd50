"""One scripted game in progress, and what the script's players can work out from it."""

from collections import Counter
from heapq import heappop, heappush
from random import Random

from rules.season2.catalogue import CARDS
from rules.season2.exposure import scratch
from rules.season2.hands import of_colour
from rules.season2.hooks import Feature
from rules.season2.legacy.forsaken import is_forsaken, is_infested
from rules.season2.payment import price_for
from rules.season2.pieces import is_depot

FAR = 99


class OffScript(Exception):
    """This try at a game did not go as the script says."""


class Table:
    def __init__(self, state, game, dealer, seed):
        self.s = state
        self.game = game
        self.dealer = dealer
        self.random = Random(seed)
        self.errands = [list(errands) for errands in game.crew.values()]
        self.doing = None  # the errand whose action was taken last
        self.bought = 0

    def character(self, job):
        return next(each.id for each in self.s.world.characters if each.job == job)

    @property
    def errands_left(self):
        return sum(map(len, self.errands))

    def shopping(self, seat):
        """The cards in hand that errands need, soonest first; and for each errand that is still
        short of cards, a test for one that would help."""
        s, kept, short = self.s, [], []
        for errand in self.errands[seat]:
            hand = tuple(card for card in s.seats[seat].hand if card not in kept)
            if errand.card in hand:
                kept.append(errand.card)
            elif errand.card:
                short.append((errand, errand.card.__eq__))
            elif errand.price:
                cards, helps = self._towards(seat, price_for(s, seat, errand.price), hand)
                kept += cards
                if helps:
                    short.append((errand, helps))
        return kept, short

    def _towards(self, seat, price, hand):
        cards, worth = [], 0

        def helps(card):
            repeats = price.different and CARDS[card].place in [CARDS[c].place for c in cards]
            fits = of_colour(self.s, (card,), price.colour, price.purpose)
            return fits and not repeats and card not in self.search_cards

        for card in hand:
            if worth < price.cards and helps(card):
                cards.append(card)
                worth += self.s.world.on_card(card).fold(Feature.worth, 1, price.purpose)
        return cards, helps if worth < price.cards else None

    @property
    def search_cards(self):
        return [errand.card for errands in self.errands for errand in errands if errand.card]

    def risk(self, city):
        """How far the infection cards in circulation outnumber a city's cubes."""
        layers = self.s.infection_deck.layers
        cards = (*self.s.infection_discard, *(c for layer in layers[:-1] for c in layer.cards))
        threats = Counter(CARDS[card].place for card in cards)[city]
        if not threats or city in self.game.neglect or is_forsaken(self.s.world, city):
            return -FAR
        return threats - self.s.supplies.get(city, 0)

    def dangerous(self, place):
        s = self.s
        return (place in s.plague or is_infested(s.world, place)) and not s.count("shelter", place)

    def distances(self, goal):
        """Actions from each place to `goal`, going a long way round Hollow Men."""
        s, found, queue = self.s, {}, [(0, goal)]
        flights = "shuttle-flight" in s.world.rules
        depots = [place for place in s.world.grid if flights and is_depot(s, place)]
        while queue:
            cost, place = heappop(queue)
            if place not in found:
                found[place] = cost
                for near in (*s.world.neighbours(place), *(depots if place in depots else ())):
                    heappush(queue, (cost + 1 + 3 * bool(s.count("hollow-men", near)), near))
        return found

    def doomed(self, seat):
        """Whether the next box is the skull. The script may know what no player could."""
        return self.dealer(self.s, scratch(self.s, seat)).card == "skull"
