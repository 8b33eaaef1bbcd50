"""The ledger in which a group ticks the recons that it made at its own table."""

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ..catalogue import RECONS, Ids
from ..phrases import phrase
from ..records.closing import close
from ..records.entry import by_hand
from ..records.lasting import open_for_good
from ..records.ledger import Item, Ledger
from ..state import State
from ..world import World
from .building import Recon

RECONNED = by_hand("reconned", _("A recon was made from {place}."))
RECON_REVEALS = phrase(
    "hand-recon-reveals", _("This shows what the recon from {place} found. Go on if you made it.")
)


class Recons(Ledger):
    id = term = Recon.id
    title = _("Recons")
    done = _("Recon")
    hint = _("Tick where you made one. Its package or door opens with it.")
    icon = "telescope"
    part = "opened"
    to_do = first = follows_from_openings = True

    def items(self, world: World) -> list[Item]:
        sites = (each for each in RECONS if each in world.recons or each.place in self.held(world))
        return [Item(site.place, place=site.place) for site in sites]

    def held(self, world: World) -> Ids:
        sites = (site for site in RECONS if site.place in world.population)
        return tuple(site.place for site in sites if site.opens in world.opened)

    def tick(self, s: State, item: str) -> None:
        s.tell(RECONNED(place=item))
        if s.playing:
            s.tally(self.id)
        open_for_good(s, self._opens(item))

    def untick(self, s: State, item: str) -> None:
        close(s, self._opens(item))

    def objections(self, world: World, item: str) -> list[Fact]:
        return [RECON_REVEALS(place=item)]

    def leads_to(self, world: World) -> Ids:
        return tuple(site.opens for site in world.recons)

    @staticmethod
    def _opens(place: str) -> str:
        return next(site.opens for site in RECONS if site.place == place)
