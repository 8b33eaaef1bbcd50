"""The corrections that are made at the table, where the number is used."""

from django import forms

from campaign.table import correction
from rules import season2
from rules.season2 import Step


def count_field() -> forms.IntegerField:
    return forms.IntegerField(min_value=0, max_value=9999)


Correction = correction.Correction[season2.View]


class _Number(Correction):
    number = count_field()


class _Stockpile(_Number):
    def command(self) -> Step:
        return season2.SetStockpile(self.cleaned_data["number"])


class _Units(_Number):
    def command(self) -> Step:
        return season2.SetUnits(self.cleaned_data["number"])


class _Price(_Number):
    term = forms.CharField(max_length=60)

    def command(self) -> Step:
        return season2.SetPrice(self.cleaned_data["term"], self.cleaned_data["number"])


class _Waive(Correction):
    term = forms.CharField(max_length=60)

    def command(self) -> Step:
        return season2.WaiveObjective(self.cleaned_data["term"])


CORRECTION_FORMS: dict[str, type[Correction]] = {
    "stockpile": _Stockpile,
    "units": _Units,
    "price": _Price,
    "waive": _Waive,
}
