"""What single legacy cards, doors and packages do beyond adding things to the world."""

from collections.abc import Iterable

from ...kernel.decks import without
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer
from ..catalogue import PLACE_CARDS
from ..characters import is_worker
from ..effects import Effect, Use
from ..exposure import ChooseScar
from ..hands import infection_cards
from ..legacy_deck import RECORD_IT
from ..phrases import phrase
from ..spending import Spend
from ..state import State
from ..verbs import CHOOSE
from .geography import RAZED

WIPED_OUT = phrase("razed", _("{place} is gone from the map, and its cards with it."), "alarm")


class LookSouth(Effect):
    id = "look-south"
    name = _("Look south")
    text = _("South America is still unexplored. A recon from São Paulo would be wise.")


class FrankfurtFalls(Effect):
    id = "frankfurt-falls"
    name = _("Too late for Frankfurt")
    text = _("Frankfurt and its cards are destroyed. No supply line may end there or cross it.")
    city = "frankfurt"

    def happen(self, s: State, seat: int) -> None:
        # An entry by hand may have linked the city, even after the door was opened.
        world, cards = s.world.add_to(RAZED, self.city), PLACE_CARDS[self.city]
        s.world = world.change(
            population={p: size for p, size in world.population.items() if p != self.city},
            grid=tuple(id for id in world.grid if id != self.city),
            links=tuple(link for link in world.links if self.city not in (link.a, link.b)),
            cards=tuple(id for id in world.cards if id not in cards),
            destroyed=(*(id for id in world.destroyed if id not in cards), *cards),
        )
        s.player_discard = tuple(id for id in s.player_discard if id not in cards)
        s.game_end_area = tuple(id for id in s.game_end_area if id not in cards)
        s.tell(WIPED_OUT(place=self.city))


class CrashCourse(Effect):
    id = "crash-course"
    name = _("A crash course")
    text = _("Spend up to 3 free production units now, on abilities only.")

    def happen(self, s: State, seat: int) -> None:
        s.then(Spend(3, only="ability"))


class PenaltyScars(Effect):
    """Waits until the characters have been chosen."""

    icon = "bandage"

    def happen(self, s: State, seat: int) -> None:
        s.lasting += (self.id,)

    def game_begins(self, s: State) -> None:
        s.lasting = without(s.lasting, self.id)
        if s.who(0):
            s.then(Use(self.id, 0))
        else:  # a result that does not say who played
            s.tell(RECORD_IT(term=self.id))

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        answers = (Answer(CHOOSE, seat=i) for i in s.all_seats if not is_worker(s.who(i)))
        return (answer for answer in answers if answer not in use.made)

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        assert answer.seat is not None
        s.then(ChooseScar(answer.seat))


class PriceOfDelay(PenaltyScars):
    id = "price-of-delay"
    name = _("The price of delay")
    text = _("One character who plays in this game gets a scar, without scratching a box.")
    unscratched_scars = 1


class PriceOfForce(PenaltyScars):
    id = "price-of-force"
    name = _("The price of force")
    text = _("Two characters who play in this game each get a scar, without scratching a box.")
    times = at_least = unscratched_scars = 2


class UtopiaStirs(Effect):
    id = "utopia-stirs"
    name = _("Utopia is open")
    text = _("Its 8 infection cards go straight to the infection discard pile.")

    def happen(self, s: State, seat: int) -> None:
        cards = infection_cards(s.game_end_area, "utopia")
        s.game_end_area = tuple(card for card in s.game_end_area if card not in cards)
        s.infection_discard += tuple(cards)
