"""The three turning points. Their text gives the condition, and keeps the outcome quiet."""

from collections.abc import Iterable

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer
from ..effects import Use
from ..game_end import TurningPoint
from ..phrases import phrase
from ..state import State
from ..unsealing import gain_rule, retire, unseal
from ..verbs import Pause
from ..world import PROLOGUE, GameResult, World
from .forsaken import is_forsaken
from .havens import Restocking
from .objectives import Defection, havens_held

BOOSTS = 3
LOSING_STREAK = 4

HELP = phrase("help-arrives", _("Help has come: {term}."), "reveal")
BOOSTS_LEFT = phrase("boosts-left", _("{term}: {number} left."))


class FirstTurningPoint(TurningPoint):
    id = "turning-point-1"
    name = _("Turning point 1")
    text = _("Set off when a game ends with any city at population 0.")
    number = 1

    def reached(self, world: World, result: GameResult) -> bool:
        return any(is_forsaken(world, place) for place in world.population)

    def turn(self, s: State) -> None:
        unseal(s, ("door-a", "door-12"))
        retire(s, self.id)


class SecondTurningPoint(TurningPoint):
    id = "turning-point-2"
    name = _("Turning point 2")
    text = _("Set off when you have lost 4 games in a row.")
    number = 2

    def reached(self, world: World, result: GameResult) -> bool:
        latest = [game for game in world.calendar if game.month != PROLOGUE][-LOSING_STREAK:]
        return len(latest) == LOSING_STREAK and not any(game.won for game in latest)

    def turn(self, s: State) -> None:
        retire(s, self.id)
        gain_rule(s, EmergencyRations.id)
        s.tell(news := HELP(term=EmergencyRations.id))
        s.then(Pause(news))


class EmergencyRations(Restocking):
    id = "emergency-rations"
    kind = "note"
    name = _("Emergency rations")
    text = _(
        "Three times in the campaign, once a game: at set-up, move up to 10 cubes from the "
        "reserve to the stockpile."
    )
    icon = "boxes"
    setup_step = 1
    at_least = 0
    cubes = 10

    def board_prepared(self, s: State) -> None:
        self.happen(s, 0)

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        super().resolve(s, use, answer)
        s.world = s.world.add_to(self.id, s.month)
        if len(s.world.listed(self.id)) == BOOSTS:
            retire(s, self.id)

    def status(self, world: World) -> Iterable[Fact]:
        yield BOOSTS_LEFT(term=self.id, number=BOOSTS - len(world.listed(self.id)))


class ThirdTurningPoint(TurningPoint):
    id = "turning-point-3"
    name = _("Turning point 3")
    text = _("Set off once three different havens have each held a Hollow Man at the same time.")
    number = 3

    def reached(self, world: World, result: GameResult) -> bool:
        return havens_held(result.pieces) >= Defection.goal or Defection.id in result.objectives

    def turn(self, s: State) -> None:
        Defection.keep_done(s)
        unseal(s, ("door-17",))
        retire(s, self.id)
