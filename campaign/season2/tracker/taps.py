"""The pad's taps, as forms that make the engine's commands."""

from typing import Any, get_args

from django import forms
from django.http import QueryDict

from rules.season2 import Step, View, records, tracker
from rules.season2.catalogue import Link

from ..table.corrections import count_field


def _id(*, required: bool = True) -> forms.CharField:
    return forms.CharField(max_length=80, required=required)


def on_place(view: View, place: str) -> dict[str, int]:
    kinds = (piece.id for piece in view.world.known_of_kind("piece"))
    pieces = {kind: view.pieces.get(kind, ()).count(place) for kind in kinds}
    return {"supplies": view.supplies.get(place, 0), "plague": view.plague.get(place, 0), **pieces}


class Tap(forms.Form):
    """Its fields are the arguments of what `make`s its command."""

    make: Any
    ordered = True  # its meaning depends on the taps before it
    warned = False  # the pad has shown what there is to warn of

    def __init__(self, data: QueryDict, view: View) -> None:
        super().__init__(data)
        self.view = view

    def command(self) -> Step:
        command: Step = type(self).make(**self.cleaned_data)
        return command


class _Infection(Tap):
    make = tracker.DrewInfection
    kind = _id()


class _Epidemic(Tap):
    make = tracker.DrewEpidemic
    stopped_by = _id(required=False)


class _Event(Tap):
    make = tracker.PlayedEvent
    card = _id()


class _Stop(Tap):
    make = tracker.StopInfections


class _Confirm(Tap):
    make = tracker.ConfirmPlague
    place = _id()


class _Deny(Tap):
    make = tracker.DenyPlague
    place, supplies = _id(), count_field()


class _MoveCard(Tap):
    make = tracker.MoveCard
    card, to = _id(), _id()
    source = forms.ChoiceField(choices=[(pile, pile) for pile in get_args(tracker.Pile)])


class _OutOfTurn(Tap):
    make = tracker.OutOfTurn
    cards, epidemics = count_field(), count_field()


class _Tracks(Tap):
    make = tracker.SetTracks
    incidents, rate_step = count_field(), count_field()


class _Less(Tap):
    make = tracker.FollowLess
    decks = forms.BooleanField(required=False)


class _Seat(Tap):
    make = tracker.ChangeSeat
    seat, who, place = count_field(), _id(required=False), _id(required=False)


class _Cubes(Tap):
    """Only the counts that someone has touched are sent."""

    def __init__(self, data: QueryDict, view: View) -> None:
        super().__init__(data, view)
        self.counts = {place: on_place(view, place) for place in view.world.population}
        for place, counts in self.counts.items():
            self.fields |= {n: count_field() for kind in counts if (n := f"{kind}/{place}") in data}

    def command(self) -> Step:
        changed = []
        for place, before in self.counts.items():
            now = {kind: self.cleaned_data.get(f"{kind}/{place}", n) for kind, n in before.items()}
            if now != before:
                changed.append(tracker.SetPlace(place, now.pop("supplies"), now.pop("plague"), now))
        return tracker.SetPlaces(tuple(changed))


class _Exposed(Tap):
    ordered = False
    who, symbol, scar, over = _id(), _id(), _id(required=False), _id(required=False)

    def command(self) -> Step:
        return tracker.exposed(self.view.world, **self.cleaned_data)


class _Tick(Tap):
    make, ordered, warned = records.Tick, False, True
    ledger, item = _id(), _id()


class _Linked(Tap):
    ordered = False
    a, b = _id(), _id()
    kind = forms.ChoiceField(choices=[("lane", "lane"), ("line", "line")])

    def command(self) -> Step:
        return records.SetLink(Link.between(**self.cleaned_data))


TAPS: dict[str, type[Tap]] = {
    "infection": _Infection,
    "epidemic": _Epidemic,
    "event": _Event,
    "stop": _Stop,
    "confirm": _Confirm,
    "deny": _Deny,
    "move": _MoveCard,
    "out-of-turn": _OutOfTurn,
    "tracks": _Tracks,
    "less": _Less,
    "seat": _Seat,
    "cubes": _Cubes,
    "exposed": _Exposed,
    "tick": _Tick,
    "linked": _Linked,
}
