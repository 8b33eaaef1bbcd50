"""The release kept no box. Its campaigns get one from their timeline."""

import pytest

from campaign.season2.record import entered
from tests.campaign.season2.record.group import Group

JANUARY_LOST = "Write in January, attempt 1: lost at rationing 4."


@pytest.fixture
def group(client, released):
    return lambda letter: Group(client, released(f"Box {letter}"))


@pytest.mark.parametrize("letter", "ABGH")
def test_the_list_of_a_game_on_screen_is_still_to_do(group, letter):
    assert JANUARY_LOST in group(letter).to_do()


@pytest.mark.parametrize("letter", "EF")
def test_a_box_that_was_in_step_stays_so(group, letter):
    assert group(letter).to_do() == []


def test_corrections_after_a_game_at_the_table_are_in_the_box(group):
    populations = [text.split(":")[0] for text in group("C").to_do() if "population" in text]
    assert sorted(populations) == ["Cairo", "Tripoli"]


def test_a_voided_game_is_taken_off_the_box_and_can_come_back(group):
    voided = group("D")
    assert "Strike out the result of March, attempt 1." in voided.to_do()
    assert "London: stick population 3 over 2." in voided.to_do()
    voided.undo(entered.standing(voided.campaign)[0].revision)
    assert (voided.world.month, voided.to_do()) == ("april", [])


def test_an_old_entry_is_undone_in_the_box_too(group):
    caught_up = group("E")
    (lagos,) = entered.standing(caught_up.campaign)
    caught_up.undo(lagos.revision)
    assert (caught_up.world.population["lagos"], caught_up.to_do()) == (3, [])
