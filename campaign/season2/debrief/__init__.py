"""What a Season 2 game's debrief counts."""

from collections import Counter
from collections.abc import Iterator, Sequence

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from campaign.debrief.criteria import Criteria, Deed, Forecast
from campaign.debrief.honours import EVENTS, SHARING, TRAVELLING
from rules import season2
from rules.kernel.facts import Fact
from rules.kernel.prompts import Answer
from rules.season2.catalogue import CARDS

from .legacy.deeds import DEEDS


class Season2Criteria(Criteria):
    deeds = (
        Deed(
            ("reconned",),
            _("Eyes on the horizon"),
            "telescope",
            lambda n: ngettext("made %(n)d recon", "made %(n)d recons", n),
        ),
        *DEEDS,
        Deed(
            ("delivered",),
            _("Lifeline"),
            "truck",
            lambda n: ngettext("delivered %(n)d supply cube", "delivered %(n)d supply cubes", n),
            amount="cubes",
        ),
        Deed(
            ("exposed",),
            _("In harm’s way"),
            "bandage",
            lambda n: ngettext("was exposed once", "was exposed %(n)d times", n),
        ),
        Deed(
            ("made-supplies",),
            _("Provider"),
            "boxes",
            lambda n: ngettext("made %(n)d supply cube", "made %(n)d supply cubes", n),
            amount="cubes",
        ),
        SHARING,
        EVENTS,
        TRAVELLING,
    )
    objective, harms = "achieved", ("incident", "outbreak")
    harmed = _("%(place)s got plague. The chance was %(chance)s.")
    spared = _("%(place)s escaped plague. The chance of that was %(chance)s.")
    harm_in_all = _("Plague from infection cards: %(number)d. With average luck: %(expected)s.")
    has_chronicle = True

    def forecast(self, view: season2.View) -> Forecast:
        cubes_known = view.tracking is None or view.tracking.cubes_known
        found = season2.risk(view, cubes_known=cubes_known, players=1)
        phases = {city: each.phase for city, each in found.cities.items()}
        harm = {city: each.plague for city, each in phases.items() if each.plague is not None}
        drawn = {city: each.drawn for city, each in phases.items()}
        return Forecast(found.epidemic_in_draw, harm, drawn)

    def drawn(self, facts: Sequence[Fact], answers: Sequence[Answer]) -> list[str]:
        return [city for city, _by_epidemic in _cities(facts)]

    def repeated(self, facts: Sequence[Fact]) -> Counter[str]:
        return Counter(city for city, by_epidemic in _cities(facts) if not by_epidemic)


def _cities(facts: Sequence[Fact]) -> Iterator[tuple[str, bool]]:
    in_epidemic = False
    for fact in facts:
        in_epidemic = fact.code == "epidemic" or (in_epidemic and fact.code != "intensified")
        cards = fact.params["cards"] if fact.code == "infection-drawn" else ()
        assert isinstance(cards, tuple)
        yield from ((CARDS[card].place, in_epidemic) for card in cards if CARDS[card].place)
