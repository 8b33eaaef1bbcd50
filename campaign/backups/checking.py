"""Tries a restored campaign before it is kept, so that a fault is a refusal and not a crash."""

import msgspec
from django.utils.translation import gettext as _

from rules import season2
from rules.bots.random_bot import RandomBot
from rules.kernel.facts import Fact
from rules.kernel.prompts import Question
from rules.season2 import State, World

from .. import board, maps
from ..models import Campaign, Entry
from ..models.people import Role
from ..models.seating import OWNER
from ..pages import box, crew, logbook, places, reference, standing
from ..seating.company import Company
from ..table.page import Table
from ..timeline import reader
from ..wording import Words, game_title
from .errors import reading, require

TRIAL_MOVES = 60


def check(campaign: Campaign, *, edited: bool) -> None:
    """Only an `edited` file is held to today's rules: what Haven Log wrote itself must open."""
    words = Words(campaign)
    entries = {entry.revision: entry for entry in campaign.entries.prefetch_related("world")}
    for number, data in enumerate(campaign.worlds.order_by("pk").values_list("data", flat=True), 1):
        with reading(_("world %(number)d") % {"number": number}):
            _check_world(reader.decode_world(data), words, edited=edited)
    for revision, entry in entries.items():
        with reading(_("entry %(number)d") % {"number": revision}):
            require(revision <= campaign.revision)
            require(entry.previous is None or entries[entry.previous].revision < revision)
            _check_entry(entry, words, edited=edited)
    with reading(_("the calendar")):
        logbook.calendar(campaign, reader.world_of(campaign), words)
        logbook.history(campaign, words)
    with reading(_("the present position")):
        _show_the_present(campaign, words)
        if edited:
            _check_undo(reader.head_of(campaign), entries)
            _play_on(reader.state_at(reader.head_of(campaign)), words)


def _check_world(world: World, words: Words, *, edited: bool) -> None:
    season2.load("{}", world)
    board.scene(world, words)
    for game in world.calendar:
        game_title(game.month, game.attempt)
    if edited:
        require(not season2.broken_invariants(State(world=world)))


def _check_entry(entry: Entry, words: Words, *, edited: bool) -> None:
    msgspec.json.decode(entry.inputs, type=list[dict[str, msgspec.Raw]])
    for fact in msgspec.json.decode(entry.facts, type=list[Fact]):
        words.say(fact)
    if entry.table:
        state = reader.state_at(entry)
        view = season2.view(state)
        board.scene(view.world, words, view)
        if isinstance(view.prompt, Question):
            words.say(view.prompt.text)
        require(not (edited and season2.broken_invariants(state)))


def _show_the_present(campaign: Campaign, words: Words) -> None:
    view, world = reader.view_of(campaign), reader.world_of(campaign)
    standing.heading(view)
    standing.status_lines(world, words)
    crew.members(world, words)
    box.piles(world, words)
    places.rows(world, words)
    reference.chapters(world, "")
    maps.render(board.scene(world, words))
    if campaign.under_way:
        Table(Company(campaign, OWNER, Role.OWNER), view, words).context()


def _check_undo(head: Entry, entries: dict[int, Entry]) -> None:
    """Each move of the running game leads back to a position."""
    require(not head.undone)
    entry = head
    while entry.game and reader.state_at(entry).agenda:
        entry = entries[entry.previous or 0]
        require(entry.table)
    require(not entry.midway)


def _play_on(state: State, words: Words) -> None:
    """A few moves that are thrown away reach the steps that wait further down the agenda."""
    bot, dealer = RandomBot("trial"), season2.Dealer("trial")
    for _move in range(TRIAL_MOVES):
        if not isinstance(question := season2.ask(state), Question):
            return
        state, facts, _reveals = season2.apply(state, bot.answer(question), dealer)
        for fact in facts:
            words.say(fact)
