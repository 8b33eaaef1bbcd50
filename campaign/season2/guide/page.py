"""The table with a guided step or its lessons, and without what the learner has not met."""

from functools import cached_property

from campaign.models import Campaign
from campaign.table.page import Context
from campaign.timeline import reader

from ..table.odds import PlagueOdds
from ..table.page import Season2TablePage
from ..table.presenter import Season2Presenter
from .lessons import lessons_for
from .turns import Guidance, guidance, pointer


class TeachingTablePage(Season2TablePage):
    @property
    def _teaches(self) -> bool:
        return self.campaign.hints and not self.presenter.view.tracking and self.viewer.takes_part

    @property
    def _has_fixed_deal(self) -> bool:
        first = self.presenter.view.world.games_begun == 1
        return first and self.campaign.origin == Campaign.Origin.GUIDED

    @cached_property
    def guide(self) -> Guidance | None:
        """A bot would not keep to the script."""
        guided = self._has_fixed_deal and self._teaches and not self.viewer.bots
        return guidance(self.presenter) if guided else None

    def context(self) -> Context:
        context = super().context()
        if guide := self.guide:
            mine = self.viewer.speaks_for(self.question.seat)
            draft, chooser = context["draft"], context["chooser"]
            return context | {
                "teaching": "season2/guide/step.html",
                "guide": guide,
                "pointer": mine and pointer(guide, self.presenter, draft, chooser),
                "actions": [action for action in context["actions"] if action.id in guide.met],
            }
        if self._teaches:
            recent = (fact for entry in self.entries for fact in reader.facts_of(entry))
            if lessons := lessons_for(self.presenter.view, recent, guided=self._has_fixed_deal):
                return context | {"teaching": "season2/guide/lessons.html", "lessons": lessons}
        return context

    def find_odds(self) -> PlagueOdds | None:
        return None if self.guide else super().find_odds()

    def draw(self, presenter: Season2Presenter, lit: dict[str, str], chosen: str = "") -> str:
        if self.guide and (self.guide.move or self.guide.astray):
            wanted = self.guide.move and self.guide.move.place
            lit = {place: price for place, price in lit.items() if place == wanted}
        return super().draw(presenter, lit, chosen)
