"""The dealer: every shuffle and roll comes from the table's secret and the number of the deal."""

from ..kernel import dealer
from ..kernel.prompts import Answer, Chance, Draw, revealed
from .state import State


class Dealer:
    def __init__(self, secret: str) -> None:
        self._secret = secret
        self._deal = -1
        self._dealer = dealer.Dealer(secret)

    def __call__(self, s: State, chance: Chance) -> Answer:
        assert isinstance(chance, Draw)
        if s.deal != self._deal:
            self._deal, self._dealer = s.deal, dealer.Dealer(f"{self._secret}/{s.deal}")
        return revealed(self._dealer.deal(chance))
