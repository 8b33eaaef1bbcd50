"""The one command of a classic table: giving the game up."""

from rules import classic
from rules.classic.state import Step

from ..correction import Correction


class _Abandon(Correction[classic.View]):
    def command(self) -> Step:
        return classic.Abandon()


CORRECTION_FORMS: dict[str, type[Correction[classic.View]]] = {"leave": _Abandon}
