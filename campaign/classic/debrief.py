"""What a classic game's debrief counts."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from campaign.debrief.criteria import Criteria, Deed, Forecast
from campaign.debrief.honours import EVENTS, SHARING, TRAVELLING
from rules import classic
from rules.classic.catalogue import CARDS
from rules.classic.terms import ABANDONED
from rules.kernel.facts import Fact
from rules.kernel.prompts import REVEAL, Answer


class ClassicCriteria(Criteria):
    deeds = (
        Deed(
            ("caught",),
            _("The long arm"),
            "lock",
            lambda n: ngettext("made %(n)d capture", "made %(n)d captures", n),
        ),
        Deed(
            ("sabotaged",),
            _("Wrecker"),
            "flame",
            lambda n: ngettext("destroyed %(n)d station", "destroyed %(n)d stations", n),
        ),
        Deed(
            ("infected",),
            _("Public enemy"),
            "biohazard",
            lambda n: ngettext("spread %(n)d cube", "spread %(n)d cubes", n),
            amount="cubes",
            doer="cause",
        ),
        Deed(
            ("cured",),
            _("Discoverer"),
            "flask-conical",
            lambda n: ngettext("discovered %(n)d cure", "discovered %(n)d cures", n),
        ),
        Deed(
            ("treated", "vaccinated"),
            _("Healer"),
            "heart-pulse",
            lambda n: ngettext("treated %(n)d cube", "treated %(n)d cubes", n),
            amount="cubes",
        ),
        Deed(
            ("quarantined", "quarantine-renewed"),
            _("Gatekeeper"),
            "shield",
            lambda n: ngettext("set %(n)d quarantine", "set %(n)d quarantines", n),
        ),
        Deed(
            ("piece-placed",),
            _("Founder"),
            "hammer",
            lambda n: ngettext("built %(n)d station", "built %(n)d stations", n),
        ),
        SHARING,
        EVENTS,
        TRAVELLING,
    )
    objective, harms = "cured", ("outbreak",)
    harmed = _("%(place)s had an outbreak. The chance was %(chance)s.")
    spared = _("%(place)s escaped an outbreak. The chance of that was %(chance)s.")
    harm_in_all = _("Outbreaks from infection cards: %(number)d. With average luck: %(expected)s.")
    given_up = ABANDONED

    def forecast(self, view: classic.View) -> Forecast:
        found = classic.risk(view)
        harm = {city: each.phase.outbreak for city, each in found.cities.items()}
        return Forecast(found.epidemic_in_draw, harm, {})

    def drawn(self, facts: Sequence[Fact], answers: Sequence[Answer]) -> list[str]:
        cards = (CARDS.get(each.card) for each in answers if each.verb == REVEAL)
        return [card.place for card in cards if card and card.kind == "infection"]
