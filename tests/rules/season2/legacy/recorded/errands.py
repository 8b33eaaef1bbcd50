"""The words that the year's script is written in."""

from dataclasses import dataclass, field
from itertools import pairwise

from rules.season2.catalogue import PLACES, RECONS
from rules.season2.payment import Price


@dataclass(frozen=True)
class Errand:
    """Go to `place` with the cards and cubes, and do `action`; or wait there for a fact."""

    place: str
    action: str = ""
    details: dict = field(default_factory=dict)  # what the answer must say
    price: Price | None = None
    card: str = ""
    cubes: int = 0
    until: str = ""


@dataclass(frozen=True)
class Game:
    """The last seat's last errand waits for all others, as it is the one that wins the game.

    In a game that is to be lost, the infections turn nasty instead.
    """

    month: str
    crew: dict[str, list[Errand]]  # by job
    won: bool = True
    neglect: tuple[str, ...] = ()  # cities that get no supplies, and then plague
    raids: tuple[str, ...] = ()  # where the first Hollow Men appear
    buy: tuple[tuple[str, str], ...] = ()  # units left over go on population


def centre(city):
    return Errand(city, "build-centre", price=Price("build-centre", PLACES[city].colour, 5))


def recon(place):
    site = next(site for site in RECONS if site.place == place)
    price = Price("recon", site.colour, site.cards, site.cards * site.different)
    return Errand(place, "recon", price=price)


def plan(colour, cards):
    return Errand("shanghai", "recon", {"pick": colour}, Price("recon", colour, cards, cards))


def line(city, to):
    return Errand(city, "supply-line", {"place": to}, cubes=2)


def lane(port, to):
    return Errand(port, "sea-lane", {"place": to}, cubes=2)


def search(city, box="land"):
    return Errand(city, "search", {"pick": f"{box}-box"}, card=f"city:{city}:1")


def tower(city):
    return Errand(city, "build-tower", cubes=2)


def shelter(city):
    return Errand(city, "build-shelter", price=Price("build-shelter", PLACES[city].colour, 1))


def monitor(city, frequency):
    return Errand(city, "monitor", {"frequency": f"frequency-{frequency}"})


def broadcast(city, lured_from, to):
    return Errand(city, "broadcast", {"place": lured_from, "to": to})


def discover(place):
    return Errand(place, until="first-arrival")


def tend(city):
    """Stay among the sick until it leaves a mark."""
    return Errand(city, until="scarred")


def last_stand(city):
    return Errand(city, until="died")


def self_infect():
    return Errand("lake-baikal", "self-infect")


def carry(*route):
    """The Carrier's walk, with a card for each city entered."""
    return [
        Errand(
            here,
            "drive",
            {"place": to},
            None if PLACES[to].haven else Price("fare", PLACES[to].colour, 1),
        )
        for here, to in pairwise(route)
    ]
