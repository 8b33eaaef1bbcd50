"""A quick seeded sample of random play."""

import pytest

from rules import season2
from rules.bots.random_bot import RandomBot
from tests.rules.season2.legacy.late_play import check_secrets, play_late_game, spoilers, texts_of
from tests.rules.season2.positions import campaign

START = season2.StartGame(players=4)


@pytest.mark.parametrize("seed", range(8))
def test_a_random_late_game_ends_with_nothing_broken_or_spoiled(seed):
    assert play_late_game(seed) & {"game-won", "game-lost"}


def test_a_random_year_names_only_what_is_open():
    s, bot, dealer = campaign().state, RandomBot("year"), season2.Dealer("year")
    while (question := season2.ask(s)) or s.world.month:
        if question:
            check_secrets(s.world, [question.text], question.answers)
        s, facts, _ = season2.apply(s, bot.answer(question) if question else START, dealer)
        check_secrets(s.world, facts)
    assert not spoilers(s.world, texts_of(s.world.known))
