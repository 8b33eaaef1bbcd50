"""The plague risk, worded for the map, the side panel and a city's explanation."""

from dataclasses import dataclass
from fractions import Fraction

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from rules.season2 import View
from rules.season2.catalogue import PLACES
from rules.season2.risk import CityRisk, Outlook, Risk, risk

from ..models import Campaign
from ..wording import Words

WORTH_A_TAG = Fraction(1, 20)


def percent(chance: Fraction | None) -> str:
    """Only what is impossible or certain shows as 0 or 100."""
    if chance is None:
        return ""
    whole = round(chance * 100)
    if 0 < chance < 1 and whole in (0, 100):
        return _("over 99%") if whole else _("under 1%")
    return _("%(number)d%%") % {"number": whole}


def risk_for(campaign: Campaign, view: View, *, whole_round: bool = True) -> Risk | None:
    """The round costs far more than the coming phase, so every move's page leaves it out."""
    tracking = view.tracking
    if not campaign.show_risk or (tracking and tracking.depth != "decks"):
        return None
    cubes_known = tracking is None or tracking.cubes_known
    found = risk(view, cubes_known=cubes_known, players=None if whole_round else 1)
    return found if found.cities else None


def _headline(outlook: Outlook) -> Fraction:
    return outlook.infected[0] if outlook.plague is None else outlook.plague


def map_tags(found: Risk | None) -> dict[str, str]:
    cities = found.cities.items() if found else ()
    return {id: percent(c.phase.plague) for id, c in cities if (c.phase.plague or 0) >= WORTH_A_TAG}


@dataclass(frozen=True, slots=True)
class Row:
    id: str
    name: str
    colour: str
    phase: str
    round: str


def summary(found: Risk, words: Words, *, most: int | None = None) -> dict[str, object]:
    def worst_first(id: str) -> tuple[Fraction, Fraction]:
        return -_headline(found.cities[id].phase), -_headline(found.cities[id].round)

    at_risk = sorted((id for id in found.cities if any(worst_first(id))), key=worst_first)
    return {
        "of_plague": any(city.phase.plague is not None for city in found.cities.values()),
        "rows": [
            Row(id, words.place(id), PLACES[id].colour, *(percent(-p) for p in worst_first(id)))
            for id in at_risk[:most]
        ],
        "epidemic": percent(found.epidemic_in_draw.one),
        "two_epidemics": percent(found.epidemic_in_draw.two),
        "epidemic_in_round": percent(found.epidemic_in_round.one),
        "turns_left": found.turns_left,
        "leaves_out": [words.say(fact) for fact in found.leaves_out],
    }


def in_detail(city: CityRisk) -> dict[str, object]:
    both = (city.phase, city.round)
    times = (_("Drawn at least once"), _("At least twice"), _("At least three times"))
    rows = [(label, *(percent(o.drawn[n]) for o in both)) for n, label in enumerate(times)]
    rows.append((_("Struck by an epidemic"), *(percent(o.struck) for o in both)))
    if city.phase.plague is not None:
        rows.insert(0, (_("Gets plague"), *(percent(o.plague) for o in both)))
    return {"rows": rows, "advice": _advice(city)}


def _advice(city: CityRisk) -> str:
    cubes, phase = city.cubes_to_be_safe, city.phase
    if phase.plague is None:
        return ""
    if not phase.plague:
        return _("It is safe for the coming infections.")
    if cubes is not None:
        return ngettext(
            "One more cube makes it safe for the coming infections.",
            "%(cubes)d more cubes make it safe for the coming infections.",
            cubes,
        ) % {"cubes": cubes}
    if percent(phase.plague_with_one_more) == percent(phase.plague):
        return ""
    return _(
        "One more cube makes it %(chance)s. No number makes it safe, as an epidemic could take "
        "them all."
    ) % {"chance": percent(phase.plague_with_one_more)}
