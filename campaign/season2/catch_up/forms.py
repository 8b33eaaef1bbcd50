"""The forms of the catch-up's steps. None names anything that the group has not opened."""

import re
from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaign.imports import limits
from campaign.imports.notation import read_players, write_players
from campaign.models import Game
from campaign.ui.editing import EditForm
from campaign.ui.fields import NameField, PlayDateField, RangeField
from campaign.ui.names import refuse_duplicates
from campaign.ui.widgets import CompactTiles, Stepper, Tiles
from campaign.wording import listing
from rules.kernel.errors import IllegalMoveError
from rules.season2 import MAX_RATIONING, PROLOGUE, STARTING_HAVENS, World, catching_up
from rules.season2.catalogue import CONTENTS, Ids
from rules.season2.catching_up import PACKAGES, CatchUp, Progress
from rules.season2.records import Result, labelled

from ..wording import Words, game_title, sealed_name, term_name, term_text
from .storing import LONGEST_NAME, players_of, seating

_MOST_CITIES = 99  # not the true number, which would tell how large the map gets


class TickTiles(forms.CheckboxSelectMultiple):
    template_name = "ui/forms/tiles.html"


class DetailsForm(EditForm):
    """One calendar row's optional columns."""

    def __init__(self, *args: Any, game: Game, words: Words) -> None:
        self.game, self.title = game, game_title(game.month, game.attempt)
        current = {
            "date": game.date,
            "players": write_players(players_of(game, words)),
            "grid_cities": game.grid_cities,
        }
        if game.month != PROLOGUE:
            current["rationing"] = game.rationing
        super().__init__(*args, current=current, prefix=f"game-{game.number}")
        self.fields["date"] = PlayDateField()
        self.fields["players"] = forms.CharField(
            label=_("Players and characters"), required=False, max_length=10 * LONGEST_NAME
        )
        self.fields["grid_cities"] = RangeField(
            0, _MOST_CITIES, label=_("Grid cities"), required=False
        )
        if "rationing" in current:
            self.fields["rationing"] = RangeField(0, MAX_RATIONING, label=_("Rationing"))

    def clean_players(self) -> str:
        typed = str(self.cleaned_data["players"])
        players = read_players(typed)
        if len(players) > limits.PLAYERS or any(len(n) > LONGEST_NAME for p in players for n in p):
            raise forms.ValidationError(_("That is too long. Put a comma between the players."))
        return typed

    def amend(self, result: Result) -> Result:
        return Result(
            result.won,
            result.prologue,
            self.changes.get("rationing", result.rationing),
            self.changes.get("grid_cities", result.grid_cities),
        )

    def saved_fields(self) -> dict[str, Any]:
        fields = seating(read_players(self.changes["players"])) if "players" in self.changes else {}
        return fields | {key: self.changes[key] for key in self.changes.keys() & {"date"}}


class OpenedForm(forms.Form):
    def __init__(self, *args: Any, world: World) -> None:
        said = catching_up.said_opened(world)
        doors = ", ".join(CONTENTS[id].label for id in said if id not in PACKAGES)
        super().__init__(*args)
        self.initial = {"packages": [id for id in said if id in PACKAGES], "doors": doors}
        self.fields["packages"] = forms.MultipleChoiceField(
            label=_("Which packages have you opened?"),
            help_text=_("Go by the number on each."),
            required=False,
            widget=TickTiles,
            choices=[(id, CONTENTS[id].label) for id in PACKAGES],
        )
        self.fields["doors"] = forms.CharField(
            label=_("Which dossier doors are open?"),
            help_text=_(
                "Their numbers and letters, with commas or spaces between. Leave out any that "
                "a package or the legacy deck had you open: those follow by themselves."
            ),
            required=False,
            max_length=1000,
            widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "characters"}),
        )

    def clean_doors(self) -> Ids:
        doors, wrong = [], []
        for label in re.findall(r"[^\s,;.]+", self.cleaned_data["doors"]):
            try:
                doors.append(labelled("door", label))
            except IllegalMoveError:
                wrong.append(f"“{label}”")
        if wrong:
            message = _("No door has the label %(labels)s.")
            raise forms.ValidationError(message % {"labels": listing(wrong)})
        return tuple(doors)

    def opened(self) -> Ids:
        return (*self.cleaned_data["packages"], *self.cleaned_data["doors"])


class ConfirmForm(forms.Form):
    def __init__(self, *args: Any, world: World, words: Words) -> None:
        super().__init__(*args)
        self.preview = preview = catching_up.preview(world)
        said = catching_up.said_opened(world)
        self.packages = [id for id in PACKAGES if id in said or id in preview.forced]
        self.doors = [CONTENTS[id].label for id in preview.likely.doors]
        self.last_card = CONTENTS[preview.last_card].label if preview.last_card else ""
        if world.month:
            self.fields["rationing"] = RangeField(
                0,
                MAX_RATIONING,
                label=_("Rationing level"),
                help_text=_("Change it if your calendar says otherwise."),
                initial=world.rationing,
                widget=Stepper,
            )
        for id in self.packages:
            self.fields[id] = self._package_field(id, words, said=id in said)
        for id in preview.turning_points:
            self.fields[id] = forms.BooleanField(
                label=_("%(point)s was set off") % {"point": term_name(id)},
                help_text=term_text(id),
                required=False,
                initial=id in preview.likely.set_off,
            )

    def _package_field(self, id: str, words: Words, *, said: bool) -> forms.ChoiceField:
        choices, events = {"earned": _("We earned it")}, catching_up.one_use_events(id)
        if events:
            name = {"event": listing(map(words.card, events)) if said else _("its event")}
            choices = {
                "earned": _("We earned it, and still have %(event)s") % name,
                "used": _("We earned it, and have used %(event)s") % name,
            }
        if card := self.preview.forced.get(id):
            choices["forced"] = _("Not earned: %(card)s opened it") % {"card": sealed_name(card)}
        return forms.ChoiceField(
            label=capfirst(sealed_name(id)),
            help_text="" if said else _("You did not tick it, but by your calendar it is open."),
            choices=choices,
            initial="earned" if id in self.preview.likely.earned else "forced",
            widget=Tiles,
        )

    def package_fields(self) -> list[forms.BoundField]:
        return [self[id] for id in self.packages]

    def point_fields(self) -> list[forms.BoundField]:
        return [self[id] for id in self.preview.turning_points]

    def command(self) -> CatchUp:
        data = self.cleaned_data
        progress = Progress(
            earned=tuple(id for id in self.packages if data[id] != "forced"),
            doors=self.preview.likely.doors,
            used=tuple(id for id in self.packages if data[id] == "used"),
            set_off=tuple(id for id in self.preview.turning_points if data[id]),
        )
        return CatchUp(progress, data.get("rationing"))


class CrewForm(EditForm):
    """A name and a home for each job. Either can be left unknown."""

    def __init__(self, *args: Any, world: World, words: Words, names: Sequence[str]) -> None:
        self.crew = world.characters
        current = {f"name-{each.id}": words.characters[each.id].name for each in self.crew}
        current |= {f"home-{who}": home for who, home in catching_up.homes_to_tell(world).items()}
        super().__init__(*args, current=current)
        homes = [*((id, words.place(id)) for id in STARTING_HAVENS), ("", _("Unknown"))]
        for key, value in current.items():
            self.fields[key] = (
                NameField(label=_("Name"), required=False, suggestions=names)
                if key.startswith("name-")
                else forms.ChoiceField(
                    label=_("Home"),
                    required=False,
                    choices=homes[:-1] if value else homes,
                    widget=CompactTiles,
                )
            )

    def clean(self) -> None:
        super().clean()
        fields = [f"name-{each.id}" for each in self.crew]
        new = {field: self.changes[field] for field in fields if field in self.changes}
        refuse_duplicates(self, new, (self.current[field] for field in fields if field not in new))

    def rows(self) -> list[tuple[str, list[forms.BoundField]]]:
        keys = {each.job: (f"name-{each.id}", f"home-{each.id}") for each in self.crew}
        return [
            (term_name(job), [self[key] for key in own if key in self.fields])
            for job, own in keys.items()
        ]

    def changed(self, what: str) -> dict[str, str]:
        """The new names or homes, by character."""
        own = (key for key in self.changes if key.startswith(f"{what}-"))
        return {key.partition("-")[2]: self.changes[key] for key in own}
