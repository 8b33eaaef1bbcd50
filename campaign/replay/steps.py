"""A game cut into the steps of its replay, with no more in them than everyone may know by now."""

from dataclasses import dataclass
from functools import cached_property

from campaign.models import Campaign, Entry, Game
from campaign.table.cues import ENDINGS
from campaign.table.presenter import AnyPresenter
from campaign.timeline import reader, replay
from campaign.titles import title_of
from campaign.wording import words_for
from rules.kernel.facts import Fact
from rules.kernel.verbs import CARRY_ON


@dataclass(frozen=True)
class Step:
    index: int
    entry: Entry
    facts: list[Fact]
    turn: int  # that the step leads to, so a turn's first step holds the draws of the one before
    action: int  # how many steps of that turn came before it
    ended: bool

    def has(self, *codes: str) -> bool:
        return any(fact.code in codes for fact in self.facts)


class Replay:
    """Of a game that `rebuilding.ensure` has accepted."""

    def __init__(self, campaign: Campaign, game: Game) -> None:
        self.campaign, self.game, self.title = campaign, game, title_of(campaign)
        self.entries = replay.entries(campaign, game.number)
        self._last = self.title.load(self.entries[-1])

    @cached_property
    def over(self) -> bool:
        """Not while its deal is being played, be it in this game or in a rematch."""
        if not self.campaign.under_way:
            return True
        title, present = self.title, self.title.load(reader.head_of(self.campaign))
        same_deal = title.deal(present) == title.deal(self._last)
        return not same_deal or title.view(present, ()).result is not None

    @cached_property
    def seats(self) -> tuple[int, ...]:
        """Those whose secrets are shown."""
        return tuple(range(len(self._last.seats))) if self.over else ()

    @cached_property
    def steps(self) -> list[Step]:
        """Set-up is one step, and so is a move with all that followed by itself.

        A move that tells nothing is no step, so secret moves cannot be counted.
        """
        steps: list[Step] = []
        untold: list[Fact] = []
        turn, action, ended = 0, -1, False
        for entry in self.entries:
            facts = reader.facts_of(entry, self.seats)
            if facts and steps and not ended and reader.began_with(entry, CARRY_ON):
                untold, action = steps.pop().facts, action - 1
            untold += facts
            for fact in facts:
                if fact.code == reader.TURN_BEGAN:
                    turn, action = int(str(fact.params["number"])), -1
                ended |= fact.code in ENDINGS
            if (facts and (turn or ended)) or (entry is self.entries[-1] and not steps):
                action += 1
                steps.append(Step(len(steps), entry, untold, turn, action, ended))
                untold = []
        return steps

    def at_turn(self, turn: int, action: int = 0) -> Step:
        """Or the nearest before it."""
        reached = (step for step in self.steps if (step.turn, step.action) <= (turn, action))
        return [self.steps[0], *reached][-1]

    def at_move(self, revision: int) -> Step:
        reached = (step for step in self.steps if step.entry.revision <= revision)
        return [self.steps[0], *reached][-1]

    def at_index(self, index: int) -> Step:
        return self.steps[min(index, len(self.steps) - 1)]

    def presenter(self, step: Step) -> AnyPresenter:
        view = self.title.view(self.title.load(step.entry), self.seats)
        return self.title.presenter(view, words_for(self.campaign))
