"""The on-screen dealer: draws from a seed for each game, exposure tracks from the campaign's."""

from ..kernel import dealer
from ..kernel.prompts import Answer, Chance, Draw, revealed
from .exposure import BLANK, SCAR, SKULL
from .state import State

_SYMBOLS = {"-": BLANK, "S": SCAR, "X": SKULL}
_TRACKS = (
    *("S--SX", "S-S-X", "S-S-SX", "--SSX", "S-S-S-X"),
    *("-S-S-X", "-S-X", "-SS-X", "--SS-X", "-S--SSX"),
)


class Dealer:
    """Leaves a tracked game's draws to the people at the table; with `real_box`, scratches too."""

    def __init__(self, secret: str, *, real_box: bool = False) -> None:
        self._secret = secret
        self._real_box = real_box
        self._games: dict[int, dealer.Dealer] = {}

    def __call__(self, s: State, chance: Chance) -> Answer | None:
        if s.tracked or (self._real_box and not isinstance(chance, Draw)):
            return None
        if isinstance(chance, Draw):
            return revealed(self._for_game(s.world.games_begun).deal(chance))
        card = [character.id for character in s.world.characters].index(chance.track)
        track = self._for_game(0).order("character-cards", _TRACKS)[card % len(_TRACKS)]
        return revealed(_SYMBOLS[track[min(chance.box, len(track) - 1)]])

    def _for_game(self, number: int) -> dealer.Dealer:
        if number not in self._games:
            self._games[number] = dealer.Dealer(f"{self._secret}/{number}")
        return self._games[number]
