"""Tries a restored campaign before it is kept, so that a fault is a refusal and not a crash."""

import msgspec
from django.utils.translation import gettext as _

from campaign.jobs.work import counted
from campaign.models import Campaign, Entry, WorldSnapshot
from campaign.models.people import Role
from campaign.models.seating import OWNER
from campaign.seating.viewer import Viewer
from campaign.table.pages import presenter_for, table_for
from campaign.table.presenter import Marks
from campaign.timeline import deltas, reader, replay
from campaign.titles import AnyTitle
from campaign.wording import Vocabulary, words_for
from rules.bots.random_bot import RandomBot
from rules.kernel.facts import Fact
from rules.kernel.prompts import Question

from . import limits
from .errors import reading, require

TRIAL_MOVES = 60


def check(campaign: Campaign, *, edited: bool) -> None:
    """Only an `edited` file is held to today's rules: what Haven Log wrote itself must open."""
    viewer, words = Viewer(campaign, OWNER, Role.OWNER), words_for(campaign)
    worlds = {world.pk: world for world in campaign.worlds.order_by("pk")}
    entries = {entry.revision: entry for entry in campaign.entries.all()}
    for entry in entries.values():  # prefetching fails in SQLite beyond 1,000 worlds
        if entry.world_id:
            entry.world = worlds[entry.world_id]
    words.title.check_worlds(campaign, edited=edited)
    for revision, entry in counted(_("Checking the history…"), entries.items()):
        with reading(_("entry %(number)d") % {"number": revision}):
            require(revision <= campaign.revision)
            require(entry.previous is None or entries[entry.previous].revision < revision)
            _check_entry(entry, viewer, words, edited=edited)
    games = sorted({entry.game for entry in entries.values() if entry.delta})
    for game in counted(_("Checking the replays…"), games):
        with reading(_("the replay of game %(number)d") % {"number": game}):
            _check_replay(game, worlds, viewer, words, edited=edited)
    words.title.check_pages(campaign)
    with reading(_("the present position")):
        if campaign.under_way:
            table_for(viewer).context()
        if edited:
            _check_undo(reader.head_of(campaign), entries, words.title)
            _play_on(campaign, words)


def _check_entry(entry: Entry, viewer: Viewer, words: Vocabulary, *, edited: bool) -> None:
    msgspec.json.decode(entry.inputs, type=list[dict[str, msgspec.Raw]])
    for fact in msgspec.json.decode(entry.facts, type=list[Fact]):
        words.say(fact)
    if entry.position:
        _check_position(entry, viewer, words, edited=edited)


def _check_position(entry: Entry, viewer: Viewer, words: Vocabulary, *, edited: bool) -> None:
    state = words.title.load(entry)
    view = words.title.view(state, ())
    presenter_for(viewer, view, words).scene(Marks())
    if isinstance(view.prompt, Question):
        words.say(view.prompt.text)
    require(not (edited and words.title.broken_invariants(state)))


def _check_replay(
    game: int, worlds: dict[int, WorldSnapshot], viewer: Viewer, words: Vocabulary, *, edited: bool
) -> None:
    """One position at a time, as small deltas can add up to large ones."""
    if not replay.is_stored(viewer.campaign, game):
        return
    for entry in deltas.with_positions(replay.moves(viewer.campaign, game).iterator()):
        limits.check_size(len(entry.position), limits.POSITION_BYTES, _("MB in one position"))
        entry.world = worlds[entry.world_id] if entry.world_id else None
        if edited:
            _check_position(entry, viewer, words, edited=True)
        else:
            words.title.load(entry)


def _check_undo(head: Entry, entries: dict[int, Entry], title: AnyTitle) -> None:
    """Each move of the running game leads back to a position."""
    require(not head.undone)
    entry = head
    while entry.game and title.load(entry).agenda:
        entry = entries[entry.previous or 0]
        require(entry.position)
    require(not entry.midway)


def _play_on(campaign: Campaign, words: Vocabulary) -> None:
    """A few moves that are thrown away reach the steps that wait further down the agenda."""
    title, bot = words.title, RandomBot("trial")
    state, dealer = title.load(reader.head_of(campaign)), title.dealer(Campaign(secret="trial"))
    for _move in range(TRIAL_MOVES):
        if not isinstance(question := title.engine.ask(state), Question):
            return
        state, facts, _reveals = title.engine.apply(state, bot.answer(question), dealer)
        for fact in facts:
            words.say(fact)
