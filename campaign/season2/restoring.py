"""Season 2's part in restoring a backup: the real box, and trying each world and page."""

from django.utils.translation import gettext as _
from msgspec import UNSET, structs

from campaign import maps
from campaign.backups import schema
from campaign.backups.errors import reading, require
from campaign.jobs.work import counted
from campaign.models import Box, Campaign
from rules import season2
from rules.season2 import State, World

from . import board
from .browsing import contents, crew, logbook, places, reference, standing
from .storage import box_state, format_1, snapshots
from .wording import Words, game_title


def restore_box(campaign: Campaign, document: schema.Document) -> None:
    with reading(_("the box")):
        box, matched = document.box, document.campaign.box_revision
        if box is None:
            require(matched is not UNSET)
            box = schema.Box(format_1.work_out_box(campaign, matched or 0), {}, [])
        Box.objects.create(campaign=campaign, **structs.asdict(box))


def check_worlds(campaign: Campaign, *, edited: bool) -> None:
    words, worlds = Words(campaign), campaign.worlds.order_by("pk").values_list("data", flat=True)
    for number, data in enumerate(counted(_("Checking the map…"), list(worlds)), 1):
        with reading(_("world %(number)d") % {"number": number}):
            _check_world(snapshots.decode_world(data), words, edited=edited)


def check_pages(campaign: Campaign) -> None:
    words = Words(campaign)
    with reading(_("the calendar")):
        logbook.calendar(campaign, snapshots.world_of(campaign), words)
        logbook.history(campaign, words)
    with reading(_("the present position")):
        _show_the_world(campaign, words)


def _check_world(world: World, words: Words, *, edited: bool) -> None:
    season2.load("{}", world)
    board.scene(world, words)
    for game in world.calendar:
        game_title(game.month, game.attempt)
    if edited:
        require(not season2.broken_invariants(State(world=world)))


def _show_the_world(campaign: Campaign, words: Words) -> None:
    view, world = snapshots.view_of(campaign), snapshots.world_of(campaign)
    standing.heading(view)
    standing.status_lines(world, words)
    crew.members(world, words)
    contents.piles(campaign, world, words)
    for chore, _done in box_state.listed_chores(campaign, world):
        words.say(chore.what)
    places.rows(campaign, world, words)
    reference.chapters(world)
    maps.render(board.scene(world, words))
