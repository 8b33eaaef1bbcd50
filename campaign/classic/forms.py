"""The set-up of a classic game, and the Hinterlands links of the group's own board."""

from collections.abc import Sequence
from itertools import product
from typing import Any

from django import forms
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec import structs

from campaign.models import Game
from campaign.seating.bot_fields import SeatsForm
from campaign.ui.editing import OnceForm
from campaign.ui.widgets import CompactTiles, TickedTiles, Tiles
from campaign.wording import listing, translate
from rules import classic
from rules.classic import HAND_SIZES, Settings
from rules.classic.catalogue import CITIES, COLOURS, PLACES
from rules.classic.terms import POINTS, Module, feature

from .setting_up import LEVELS, notes_on
from .wording import ClassicWords

SEAT_COUNTS = sorted(HAND_SIZES)
_WORDS = ClassicWords()


def _tile(name: str, text: str) -> SafeString:
    return format_html("<span><b>{}</b><br><small>{}</small></span>", name, text)


def _level(epidemics: int) -> SafeString:
    cards = ngettext("%(n)d epidemic", "%(n)d epidemics", epidemics) % {"n": epidemics}
    points = ngettext("%(n)d point", "%(n)d points", POINTS[epidemics]) % {"n": POINTS[epidemics]}
    return _tile(translate(LEVELS[epidemics]), format_html("{}<br>{}", cards, points))


def _module(id: str) -> SafeString:
    needs = feature(id, Module).requires
    clashes = [
        other
        for other in classic.all_modules()
        if other in feature(id, Module).excludes or id in feature(other, Module).excludes
    ]
    needed = _("Needs %(modules)s.") % {"modules": listing(map(_WORDS.term, needs))}
    either = get_text_list([_WORDS.term(other) for other in clashes], _("or"))
    forbidden = _("Not with %(modules)s.") % {"modules": either}
    limits = [text for text, ids in ((needed, needs), (forbidden, clashes)) if ids]
    return _tile(_WORDS.term(id), format_html("{} <i>{}</i>", _WORDS.text(id), " ".join(limits)))


def _either(label: str, no: SafeString, yes: SafeString) -> forms.TypedChoiceField:
    choices = [("False", no), ("True", yes)]
    return forms.TypedChoiceField(label=label, widget=Tiles, choices=choices, coerce="True".__eq__)


class SetUpForm(OnceForm, SeatsForm):
    """`settings` are the table's last ones. With `apart`, the lobby will count the players."""

    def __init__(self, *args: Any, settings: Settings, last: Game | None) -> None:
        super().__init__(*args)
        self._settings, self.apart = settings, "apart" in self.data
        self.initial = structs.asdict(settings) | {"seats": settings.players}
        self.fields["seats"] = forms.TypedChoiceField(
            label=_("How many players?"),
            help_text=_("Playing alone? Take two seats, or give one to a bot."),
            coerce=int,
            widget=CompactTiles,
            choices=[(seats, str(seats)) for seats in SEAT_COUNTS],
        )
        self.add_seats(max(SEAT_COUNTS), last)
        self.fields["epidemics"] = forms.TypedChoiceField(
            label=_("Level"), coerce=int, widget=Tiles, choices=[(n, _level(n)) for n in LEVELS]
        )
        self.fields["base_only"] = _either(
            _("Roles and events"),
            _tile(_("With the expansions"), _("Two events for each player.")),
            _tile(_("Base game only"), _("Its seven roles and five events.")),
        )
        self.fields["choose_roles"] = _either(
            _("Roles"),
            _tile(_("Dealt at random"), _("As the rulebook has it.")),
            _tile(_("Chosen"), _("Each player picks one in turn.")),
        )
        self.fields["open_hands"] = _either(
            _("Hands"),
            _tile(_("Hidden"), _("Each sees only their own, on their own device.")),
            _tile(_("Open"), _("Everyone sees the team’s cards.")),
        )
        self.fields["modules"] = forms.MultipleChoiceField(
            label=_("Challenges"),
            required=False,
            widget=TickedTiles,
            choices=[(id, _module(id)) for id in classic.all_modules()],
        )

    def clean(self) -> None:
        self.forgive_hidden_names()
        if self.errors:
            return
        counts = SEAT_COUNTS if self.apart else [self.cleaned_data["seats"]]
        tried = (classic.problems(structs.replace(self.settings(), players=n)) for n in counts)
        fewest = min(tried, key=len)
        for problem in dict.fromkeys(map(_WORDS.say, fewest)):
            self.add_error("modules", problem)

    def settings(self) -> Settings:
        data = self.cleaned_data
        chosen = {n: data[n] for n in ("epidemics", "base_only", "choose_roles", "open_hands")}
        modules = tuple(id for id in classic.all_modules() if id in data["modules"])
        return structs.replace(self._settings, players=data["seats"], modules=modules, **chosen)

    def cautions(self) -> list[dict[str, object]]:
        """For each challenge and number of players, what the page says as they are chosen."""
        notes: list[dict[str, object]] = []
        for module, seats in product(classic.all_modules(), SEAT_COUNTS):
            modules = (*feature(module, Module).requires, module)
            settings = structs.replace(self._settings, players=seats, modules=modules)
            problems = [_WORDS.say(fact) for fact in classic.problems(settings)]
            if text := " ".join(problems or notes_on(settings)):
                level = "warning" if problems or classic.cautions(settings) else "info"
                notes.append({"module": module, "seats": seats, "text": text, "level": level})
        return notes


class LinksForm(forms.Form):
    def __init__(self, *args: Any, settings: Settings, linked: Sequence[str]) -> None:
        super().__init__(*args)
        self._settings = settings
        for colour in COLOURS:
            cities = sorted((c for c in CITIES if PLACES[c].colour == colour), key=_WORDS.place)
            space = next(p.id for p in PLACES.values() if p.hinterlands and p.colour == colour)
            self.initial[colour] = [city for city in cities if city in linked]
            self.fields[colour] = forms.MultipleChoiceField(
                label=_WORDS.place(space),
                widget=TickedTiles,
                choices=[(city, _WORDS.place(city)) for city in cities],
                error_messages={"required": _("Tick at least one city.")},
            )

    def settings(self) -> Settings:
        links = sorted({city for colour in COLOURS for city in self.cleaned_data[colour]})
        return structs.replace(self._settings, hinterlands_links=tuple(links))
