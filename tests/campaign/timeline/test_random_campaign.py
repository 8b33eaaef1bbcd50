from random import Random

import msgspec
import pytest

from campaign.season2.starting import give_ready_made_names
from campaign.season2.wording import Words
from campaign.timeline import reader, undo, writer
from rules import season2
from rules.bots.random_bot import RandomBot
from rules.kernel.prompts import Answer
from rules.season2.catalogue import CARDS
from tests.campaign.timeline.playing import (
    assert_rows_match_world,
    question,
    reloaded,
    state,
    with_crew,
)

pytestmark = pytest.mark.django_db


def moves(campaign, seed, *, until):
    """A prologue, then the months before `until`. Each move is to be played before the next."""
    bot = RandomBot(seed)
    while campaign.month != until:
        if campaign.under_way:
            yield bot.answer(question(campaign))
        else:
            yield season2.StartGame(3, prologue=not campaign.games.exists())


def test_every_move_is_stored_with_its_facts():
    campaign = with_crew()
    s, dealer = state(campaign), season2.Dealer(campaign.secret)
    expected = []
    for move in moves(campaign, "stored", until="february"):
        entry = writer.play(campaign, move, routine=False, actor="Ada")
        s, facts, reveals = season2.apply(s, move, dealer)
        expected.append((entry.revision, msgspec.json.encode([move, *reveals]).decode(), facts))
        assert state(campaign) == s

    entries = reloaded(campaign).entries.filter(actor="Ada")
    assert [(e.revision, e.inputs, reader.facts_of(e)) for e in entries] == expected
    assert {entry.game for entry in entries} == {1, 2, 3}


@pytest.mark.sweep
def test_the_rows_equal_the_world_after_every_entry_and_every_undo():
    campaign, random = with_crew(), Random(1)
    positions = {campaign.head.pk: state(campaign)}
    undone = 0
    for move in moves(campaign, "rows", until="march"):
        revision = campaign.revision
        entry = writer.play(campaign, move)
        positions[entry.pk] = state(campaign)
        assert_rows_match_world(campaign)
        # Undo matters most where the world has just changed.
        changed = entry.world_id != campaign.entries.get(revision=entry.previous).world_id
        while undo.possible(campaign) and random.random() < (0.4 if changed else 0.05):
            undo.undo(campaign, campaign.revision, confirmed=True)
            assert state(campaign) == positions[campaign.head.pk]
            assert_rows_match_world(campaign)
            undone += changed
        assert campaign.revision > revision
    assert undone >= 10


def test_every_fact_and_question_of_a_year_can_be_worded():
    """Only the names are stored here, which keeps a whole year quick."""
    campaign = with_crew()
    s, dealer, bot = state(campaign), season2.Dealer("words"), RandomBot("words")
    before, facts = s, {}
    while s.world.month or s.agenda:
        prompt = season2.ask(s)
        s, told, _ = season2.apply(
            s, bot.answer(prompt) if prompt else season2.StartGame(4), dealer
        )
        view = season2.view(s)
        told += [action.obstacle for action in view.actions if action.obstacle]
        told += [*view.warnings.values(), *([view.prompt.text] if view.prompt else [])]
        if s.agenda and (refusal := s.agenda[-1].why_not(s, Answer("carry-on"))):
            told.append(refusal)
        facts |= {repr(fact): fact for fact in told}
    writer.append(campaign, campaign.entries.model(inputs="[]", facts="[]"), before, s)
    give_ready_made_names(campaign)

    words = Words(campaign)
    ids = {*CARDS, *(character.id for character in s.world.characters)}
    for fact in facts.values():
        said = words.say(fact)
        first = said.lstrip("“")[0]
        assert first.isupper() or first.isdigit(), said
        assert not set(said) & set("{}%[]"), said
        assert not ids & set(said.rstrip(".?").replace(",", "").split()), said
    assert len({fact.code for fact in facts.values()}) > 80
