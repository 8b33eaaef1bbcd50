"""Naming a new campaign and its havens."""

from typing import Any

from django.utils.translation import gettext as _

from campaign.models import Campaign
from campaign.models.campaign import TITLE_LENGTH
from campaign.ui.editing import EditForm, OnceForm
from campaign.ui.fields import NameField
from campaign.ui.names import refuse_duplicates
from campaign.wording import translate
from rules.season2 import STARTING_HAVENS, World
from rules.season2.catalogue import PLACES

_SUGGESTIONS = (
    ("Northlight", "Skerry", "Fulmar"),
    ("Pillar", "Lantern", "Meridian"),
    ("Halcyon", "Doldrum", "Petrel"),
    ("Landfall", "Albatross", "Solace"),
    ("Driftwood", "Monsoon", "Ember"),
    ("Farthing", "Mooring", "Tern"),
)


def havens_of(world: World) -> list[str]:
    return [place for place in world.population if PLACES[place].haven]


def _haven_field(at: int, haven: str, *, required: bool) -> NameField:
    return NameField(
        label=f"{at + 1}. {translate(PLACES[haven].name)}",
        required=required,
        suggestions=_SUGGESTIONS[at % len(_SUGGESTIONS)],
    )


class NewCampaignForm(OnceForm):
    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.fields["name"] = NameField(
            label=_("Name of the campaign"),
            max_length=TITLE_LENGTH,
            suggestions=(_("Our year at sea"), _("The Thursday crew")),
        )
        for at, haven in enumerate(STARTING_HAVENS):
            self.fields[haven] = _haven_field(at, haven, required=True)

    def clean(self) -> None:
        names = {haven: self.cleaned_data.get(haven, "") for haven in STARTING_HAVENS}
        refuse_duplicates(self, names)


class HavensForm(EditForm):
    def __init__(self, *args: Any, campaign: Campaign, world: World) -> None:
        names = dict(campaign.locations.values_list("key", "name"))
        super().__init__(*args, current={haven: names[haven] for haven in havens_of(world)})
        for at, (haven, name) in enumerate(self.current.items()):
            self.fields[haven] = _haven_field(at, haven, required=bool(name))

    def clean(self) -> None:
        super().clean()
        kept = (name for haven, name in self.current.items() if haven not in self.changes)
        refuse_duplicates(self, self.changes, kept)
