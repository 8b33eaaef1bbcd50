"""The classic game's part of the table: cures, cubes, outbreaks and the challenges in force."""

from django.utils.translation import gettext as _

from rules.classic.ending import ABANDONED
from rules.kernel.undone import GAVE_UP

from ...timeline import reader
from ..draft import Draft
from ..page import Context, Table
from .kit import ClassicKit
from .odds import OutbreakOdds, odds_for


class ClassicTable(Table[ClassicKit]):
    def own(self, draft: Draft) -> Context:
        return {"title": _("Game %(number)d") % {"number": self.kit.view.games_begun}}

    def standing(self) -> Context:
        kit, view = self.kit, self.kit.view
        return {
            "diseases": kit.diseases(),
            "rate": view.rate,
            "notes": [kit.words.say(fact) for fact in view.notes],
            "in_force": [kit.sticker(id) for id in view.lasting],
            "modules": tuple(map(kit.sticker, view.settings.modules)),
            "given_up": self._given_up(),
            "hostile_log": kit.hostile_log(),
            "hostile_role": "" if view.hostile is None else kit.name(view.hostile),
        }

    def _given_up(self) -> list[str]:
        """By whom, and with whose consent."""
        result = self.kit.view.result
        if not (result and result.ending == ABANDONED):
            return []
        told = (reader.facts_of(entry) for entry in reversed(self.entries))
        latest = next((facts for facts in told if facts and facts[0].code == GAVE_UP.code), [])
        return self.kit.words.say_each(latest)

    def find_odds(self) -> OutbreakOdds | None:
        return odds_for(self.campaign, self.kit)
