"""What must have happened in play, going by what was entered by hand or in a catch-up."""

from .. import unknown
from ..catalogue import CONTENTS
from ..catching_up import FOUND_THROUGH
from ..hooks import FEATURES
from ..records.closing import CLOSED
from ..records.entry import CONSEQUENCES
from ..records.ledger import LEDGERS
from ..records.standard import BACK
from ..state import State
from ..unsealing import gain_rule, retire
from ..world import DISCOVERED, World
from . import scoring
from .carrier import DOSES_LEFT, Carrier, lose_carrier
from .havens import IndianOceanHaven, PacificHaven
from .lasting import Searches
from .monitoring import LEFT
from .objectives import STILL_TO_DO, OneOff
from .records import Boosts, Boxed, Doses, Frequencies, Marks, PlanRecons
from .searches import JadeFind, OpalFind
from .turning_points import BOOSTS_LEFT

FOUND_THROUGH.update({PacificHaven.opens: "door-60", IndianOceanHaven.opens: "door-65"})

unknown.MARKS.update(id for id, ledger in LEDGERS.items() if isinstance(ledger, Marks))
unknown.PLACE_CARDS.add(Boxed.id)
unknown.CARD_FACES.add(Searches.id)
unknown.FACTS.update(
    {
        BOOSTS_LEFT.code: {Boosts.id},
        DOSES_LEFT.code: {Doses.id},
        LEFT.code: {Frequencies.id},
        STILL_TO_DO.code: {PlanRecons.id},
        scoring.PEOPLE.code: {unknown.LINKS, unknown.POPULATIONS},
        scoring.FORSAKEN.code: {unknown.LINKS, unknown.POPULATIONS},
        scoring.LABS.code: {Searches.id},
        scoring.ENDING.code: {unknown.LINKS, unknown.POPULATIONS, Searches.id},
    }
)


def _use_up_objectives(s: State, before: World) -> None:
    # An entry that is taken back puts the objectives back by itself.
    sealed_again = any(fact.code == CLOSED.code for fact in s.told)
    for id in (id for opened in s.world.opened for id in CONTENTS[opened].objectives):
        objective = FEATURES[id]
        if not isinstance(objective, OneOff):
            continue
        was, now = objective.used_up(before), objective.used_up(s.world)
        if now and not was and not s.playing:  # during a game it counts, and goes at the end
            retire(s, id)
        elif was and not now and sealed_again and id not in s.world.objectives:
            s.world = s.world.change(objectives=(*s.world.objectives, id))
            s.tell(BACK(term=id))


def _find_labs(s: State, before: World) -> None:
    """Only the search that finds a lab opens its first door."""
    for find in (OpalFind, JadeFind):
        was, now = (find.doors[0] in world.opened for world in (before, s.world))
        if now and not was and find.lab not in s.world.rules:
            gain_rule(s, find.lab)
        elif was and not now and find.id not in s.world.known:
            retire(s, find.lab)
            if find.lab in s.world.listed(DISCOVERED):
                s.world = s.world.remove_from(DISCOVERED, find.lab)


def _lose_carriers(s: State, before: World) -> None:
    earlier = {each.id for each in before.characters if Carrier.id in each.stickers}
    for each in s.world.living:
        if Carrier.id in each.stickers and each.id not in earlier and not s.playing:
            lose_carrier(s, each.id)


CONSEQUENCES.extend((_use_up_objectives, _find_labs, _lose_carriers))
