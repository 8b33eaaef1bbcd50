"""Seeded random games at every allowed table. tests/benchmarks/classic_sweep.py plays more."""

from random import Random

import pytest

from rules import classic
from rules.bots.simulation import Totals
from rules.classic.hooks import FEATURES
from tests.rules.classic.positions import check_wording
from tests.rules.classic.sweeping import TABLES, play_checked


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("head_start", [False, True])
@pytest.mark.sweep
def test_every_table_plays_to_an_end_with_nothing_broken_or_leaked(players, head_start):
    totals = Totals()
    for modules in (modules for size, modules in TABLES if size == players):
        play_checked(players, modules, f"{players}/{modules}", totals, head_start=head_start)
    assert totals.games >= 40
    assert (totals.wins > 0) == head_start


@pytest.mark.parametrize(("players", "modules"), TABLES[7::16])
def test_all_offered_verbs_work_and_every_position_can_be_shown_and_imagined(players, modules):
    match = play_checked(players, modules, "replayed", Totals(), head_start=False)
    state, dealer, random = classic.new_table(), classic.Dealer("replayed"), Random(0)
    for number, move in enumerate(match.moves[:-1]):
        state, facts, _reveals = classic.apply(state, move, dealer)
        question = classic.ask(state)
        for answer in {answer.verb: answer for answer in question.answers}.values():
            assert answer.verb in FEATURES
            assert not classic.broken_invariants(classic.apply(state, answer, dealer).state)
        view = classic.view(state, (question.seat or 0,))
        for fact in (*facts, question.text, *view.notes):
            check_wording(fact)
        imagined = classic.imagine(view, random.choice)
        assert not classic.broken_invariants(imagined)
        assert set(classic.view(imagined, view.viewer).prompt.answers) == set(view.prompt.answers)
        if number % 10 == 0:
            assert all(
                0 <= c.phase.outbreak <= c.round.outbreak <= 1
                for c in classic.risk(view).cities.values()
            )
