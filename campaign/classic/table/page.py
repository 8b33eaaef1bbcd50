"""The classic game's part of the table: cures, cubes, outbreaks and the challenges in force."""

from itertools import takewhile

from django.utils.translation import gettext as _

from campaign.table.draft import Draft
from campaign.table.page import Context, TablePage
from campaign.timeline import reader
from campaign.wording import news
from rules.classic.terms import ABANDONED
from rules.kernel.undone import GAVE_UP

from .odds import OutbreakOdds, odds_for
from .presenter import ClassicPresenter

LAST_LINES = 6


class ClassicTablePage(TablePage[ClassicPresenter]):
    def own(self, draft: Draft) -> Context:
        name = _("Game %(number)d") % {"number": self.presenter.view.games_begun}
        return {"title": _("Practice") if self.campaign.practice_of_id else name}

    def standing(self) -> Context:
        presenter, view = self.presenter, self.presenter.view
        return {
            "diseases": presenter.diseases(),
            "rate": view.rate,
            "notes": [presenter.words.say(fact) for fact in view.notes],
            "in_force": [presenter.sticker(id) for id in view.lasting],
            "modules": tuple(map(presenter.sticker, view.settings.modules)),
            "given_up": self._given_up(),
            **self._ending(),
            "hostile_log": presenter.hostile_log(),
            "hostile_role": "" if view.hostile is None else presenter.name(view.hostile),
        }

    def _ending(self) -> Context:
        """Why the game ended, the last things that happened, and the hands that were hidden."""
        view, words = self.presenter.view, self.presenter.words
        if view.result is None:
            return {}
        before = takewhile(lambda fact: fact.code not in ("won", "lost"), self.facts)
        hidden = [] if view.settings.open_hands else list(view.team)
        hidden += [] if view.hostile is None else [view.hostile]
        return {
            "ending": words.term(view.result.ending),
            "abandoned": view.result.ending == ABANDONED,
            "last_lines": news.headlines(before, words)[-LAST_LINES:],
            "last_hands": [
                (self.presenter.name(seat), list(map(self.presenter.card, view.seats[seat].hand)))
                for seat in hidden
                if view.seats[seat].role
            ],
        }

    def _given_up(self) -> list[str]:
        """By whom, and with whose consent."""
        result = self.presenter.view.result
        if not (result and result.ending == ABANDONED):
            return []
        told = (reader.facts_of(entry) for entry in reversed(self.entries))
        latest = next((facts for facts in told if facts and facts[0].code == GAVE_UP.code), [])
        return self.presenter.words.say_each(latest)

    def find_odds(self) -> OutbreakOdds | None:
        return odds_for(self.campaign, self.presenter)
