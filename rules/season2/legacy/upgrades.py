"""The later card upgrades."""

from collections.abc import Iterable

from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer
from ..catalogue import COLOURS
from ..content.building import BuildCentre, Recon
from ..effects import Effect, Use
from ..hands import discard
from ..infection import MoreInfections
from ..phrases import phrase
from ..spending import CityCardUpgrade, InfectionCardUpgrade
from ..state import State
from ..verbs import DISCARD

BROKEN = phrase("link-broken", _("{cause} ended this turn's infections."), "good")


class BrokenLink(InfectionCardUpgrade, Effect):
    id = "broken-link"
    name = _("Broken Link")
    text = _("After this card resolves, anyone may discard a card to end this turn's infections.")
    cost = 1
    at_least = 0

    def infection_resolved(self, s: State, card: str, cause: str) -> None:
        if s.awaits(MoreInfections):
            self.happen(s, s.turn.seat)

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        return (Answer(DISCARD, by=i, card=card) for i in s.all_seats for card in s.seats[i].hand)

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        assert answer.by is not None
        discard(s, answer.by, answer.card)
        s.cancel(MoreInfections)
        s.tell(BROKEN(cause=self.id))


class Rebirth(InfectionCardUpgrade):
    id = "rebirth"
    name = _("Rebirth")
    text = _("This card does no harm while its city's population is 6 or more.")
    cost = 1

    def protects(self, s: State, place: str, cause: str) -> bool:
        return s.world.population[place] >= 6


class DecryptionKey(CityCardUpgrade):
    id = "decryption-key"
    name = _("Decryption Key")
    text = _("Counts as any colour for a recon or a supply centre.")
    icon = "key"
    cost = 1

    def colours(self, colours: tuple[str, ...], purpose: str) -> tuple[str, ...]:
        return COLOURS if purpose in (Recon.id, BuildCentre.id) else colours


class LocalOperatives(CityCardUpgrade):
    id = "local-operatives"
    name = _("Local Operatives")
    text = _("Counts as red as well as its own colour.")
    cost = 1

    def colours(self, colours: tuple[str, ...], purpose: str) -> tuple[str, ...]:
        return (*colours, "red")
