"""An epidemic: increase, infect, intensify."""

from ..kernel.facts import gettext_noop as _
from .acting import Window
from .catalogue import CARDS
from .disease import BY_EPIDEMIC, MOST_CUBES, strike
from .hooks import Feature, feature
from .infection import BottomCard, raise_rate, restack
from .moments import BEFORE_INTENSIFY
from .phrases import phrase
from .state import State, Step

STRUCK = phrase("epidemic", _("Epidemic in {place}!"), "alarm")
INTENSIFIED = phrase("intensified", _("The infection discards were shuffled and put on top."))


class Epidemic(Feature):
    id = "epidemic"
    kind = "epidemic"
    name = _("Epidemic")
    text = _(
        "The infection rate marker moves on, the bottom infection card’s city gets 3 cubes, and "
        "the infection discards are shuffled and put on top of their deck."
    )
    icon = "biohazard"
    precedence = 3

    def drawn(self, s: State, card: str) -> None:
        s.removed += (card,)
        raise_rate(s)
        s.then(BottomCard(self.id), Window(BEFORE_INTENSIFY), Intensify(self.id))

    def bottom_card(self, s: State, card: str) -> None:
        city = s.turn.epidemic = CARDS[card].place
        s.tell(STRUCK(place=city))
        strike(s, city, MOST_CUBES, Epidemic.id, BY_EPIDEMIC)

    def before_intensify(self, s: State) -> None:
        return None

    def after_intensify(self, s: State) -> None:
        return None


class Intensify(Step, frozen=True, tag="intensify"):
    epidemic: str

    def run(self, s: State) -> None:
        epidemic = feature(self.epidemic, Epidemic)
        epidemic.before_intensify(s)
        restack(s)
        s.tell(INTENSIFIED())
        epidemic.after_intensify(s)
        s.rules().each(Feature.epidemic_resolved, s)
