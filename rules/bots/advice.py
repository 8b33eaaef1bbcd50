"""What every bot offers: a plan for the seats that it holds, from their view alone."""

from typing import Literal, Protocol, TypeVar

from msgspec import Struct

from ..kernel.facts import Fact
from ..kernel.prompts import Answer

V_contra = TypeVar("V_contra", contravariant=True)

Game = Literal["season2", "classic"]
Level = Literal["random", "quick", "planner"]
LEVELS: tuple[Level, ...] = ("random", "quick", "planner")


class Plan(Struct, frozen=True):
    steps: tuple[Answer, ...]  # one or more legal answers in order, up to the next reveal
    reason: Fact  # a sentence from the game's own phrasebook


class Bot(Protocol[V_contra]):
    def plan(self, view: V_contra, seats: tuple[int, ...]) -> Plan | None:
        """What a bot holding these seats does now, or None if it has nothing to say.

        It answers its own seats' questions and the group's, and may play its own seats' events
        at other times. The same view and seats give the same plan. Play the steps in order, and
        ask again when they run out or anything else has happened; asking after each is fine too.
        """
