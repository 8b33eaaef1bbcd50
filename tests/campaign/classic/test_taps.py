"""Whatever the classic engine offers can be done with what the table page shows."""

import pytest

from campaign.table.taps import moved_pawn
from rules import classic
from rules.bots.random_bot import RandomBot
from rules.classic import Settings
from tests.campaign.table.tapping import Seated, likeness, tap_towards

GAMES = 40
EVERYTHING_ELSE = ("virulent-strain", "hinterlands", "emergency-events")
MODULES = (("mutation", "quarantines"), ("bio-terrorist",), ("quarantines", "superbug"))


class OneScreen(Seated):
    """Shows the side that is being asked."""

    def __init__(self, client, state):
        self.unveiled = state.hostile is not None and classic.ask(state).seat == state.hostile
        self.visible_seats = (state.hostile,) if self.unveiled else tuple(state.team)
        super().__init__(client, state, title="classic")
        self.tap("")

    def tap(self, choice, **data):
        return super().tap(choice, **data, **({"unveiled": ""} if self.unveiled else {}))


def positions(seed):
    modules = (*MODULES[seed % 3], *EVERYTHING_ELSE)
    settings = Settings(3 + seed % 2, modules=modules, choose_roles=not seed)
    bot, dealer = RandomBot(str(seed)), classic.Dealer(str(seed))
    state = classic.apply(classic.new_table(), classic.StartGame(settings), dealer).state
    while not state.result:
        answer = bot.answer(classic.ask(state))
        yield state, answer
        state = classic.apply(state, answer, dealer).state


@pytest.mark.sweep
def test_every_kind_of_choice_can_be_tapped(client):
    tried = set()
    for state, answer in (each for seed in range(GAMES) for each in positions(seed)):
        question = classic.ask(state)
        term = question.text.params.get("term") if answer.by is None else None
        kind = (answer.by is None and question.text.code, term, answer.verb, answer.seat is None)
        if kind in tried:
            continue
        tried.add(kind)
        t = OneScreen(client, state)
        view = t.view
        if question.form:
            assert 'id="entry"' in t.html
        # The page does not offer a second way to a place that can be reached for nothing.
        elif moved_pawn(view, answer) is None or not answer.card:
            made = tap_towards(t, answer)
            assert (made["verb"], made.get("seat")) == (answer.verb, answer.seat), answer
            for slot in ("card", "place", "to", "pick"):
                assert likeness(view, made.get(slot, "")) == likeness(view, getattr(answer, slot))
    assert len(tried) > 60
