"""What must hold in any game, checked on seeded random ones."""

import re

import pytest

from rules import season2
from rules.bots.random_bot import RandomBot
from rules.kernel.prompts import Question
from rules.season2 import Dealer, StartGame
from rules.season2.catalogue import CARDS, CONTENTS, PLACES
from rules.season2.hooks import FEATURES
from tests.rules.season2.positions import campaign, check_wording

START = campaign().state


def random_game(seed, *, prologue=False):
    """Each move of a game, with its outcome."""
    dealer, bot = Dealer(str(seed)), RandomBot(str(seed))
    state, move = START, StartGame(2 + seed % 3, prologue)
    for _move in range(2000):
        outcome = season2.apply(state, move, dealer)
        yield move, outcome
        state = outcome.state
        if season2.ask(state) is None:
            return
        move = bot.answer(season2.ask(state))
    pytest.fail("The game did not end.")


@pytest.mark.parametrize("seed", range(6))
def test_every_offered_answer_works_conserves_components_and_leaves_the_state_alone(seed):
    dealer = Dealer(str(seed))
    for _move, (state, facts, _reveals) in random_game(seed, prologue=seed == 0):
        saved, prompt = season2.dump(state), season2.ask(state)
        assert season2.load(saved) == state
        assert season2.ask(season2.load(saved)) == prompt
        for fact in (*facts, *([prompt.text] if prompt else [])):
            check_wording(fact)
        for answer in prompt.answers if prompt else ():
            assert not season2.broken_invariants(season2.apply(state, answer, dealer).state)
        assert season2.dump(state) == saved


@pytest.mark.parametrize("seed", range(4))
def test_typed_reveals_give_the_same_states_and_views_as_the_dealer(seed):
    """The typed game has no secret, so equal views also show that none leaks."""
    typed = START
    for move, dealt in random_game(seed):
        facts = []
        for answer in (move, *dealt.reveals):
            typed, told, _reveals = season2.apply(typed, answer)
            facts += told
        assert (typed, facts) == (dealt.state, dealt.facts)
        assert season2.view(typed, 0) == season2.view(dealt.state, 0)
        assert isinstance(season2.ask(typed), Question | None)


@pytest.mark.parametrize("seed", range(3))
def test_a_view_of_the_prologue_names_nothing_sealed(seed):
    world = START.world
    sealed = {*PLACES, *CARDS, *CONTENTS, *(t for each in CONTENTS.values() for t in each.terms)}
    sealed -= {*world.population, *world.cards, *world.opened, *world.known}
    assert sealed & FEATURES.keys()
    for _move, outcome in random_game(seed, prologue=True):
        shown = repr((season2.view(outcome.state, 0), outcome.facts))
        assert not sealed & set(re.findall(r"'([\w:-]+)'(?!:)", shown))
