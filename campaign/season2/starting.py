"""Starting things: a campaign with a ready-made crew, and a game."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from campaign.models import Campaign, Game
from campaign.timeline import writer
from rules import season2
from rules.kernel.prompts import Question
from rules.season2 import STARTING_HAVENS, Depth, World, open_jobs
from rules.season2.tracker import StartTracking

from .storage import box_state, snapshots

READY_MADE_HAVENS = dict(zip(STARTING_HAVENS, ("Northlight", "Pillar", "Halcyon"), strict=True))
_CREW = (
    ("Ines", 44, "spectacles"),
    ("Tomas", 58, "peaked-cap"),
    ("Kofi", 31, "watch-cap"),
    ("Runa", 27, "braid"),
    ("Mei", 35, "bob"),
)
_LATECOMERS = (
    ("Zuri", "headwrap"),
    ("Harjit", "turban"),
    ("Leila", "headscarf"),
    ("Anselm", "eyepatch"),
    ("Noor", "goggles"),
)


def start_game(
    campaign: Campaign,
    players: Sequence[str],
    *,
    prologue: bool,
    depth: Depth = "",
    revision: int | None = None,
    actor: str = "",
) -> None:
    """`players` has a name for each seat, which may be empty. A `depth` tracks a real game."""
    move: writer.Move = season2.StartGame(len(players), prologue)
    if depth:
        move = StartTracking(len(players), depth, prologue)
    with transaction.atomic():
        entry = writer.play(campaign, move, revision=revision, actor=actor)
        box_state.close_list(campaign)
        played = Game.Played.TABLE if depth else Game.Played.SCREEN
        campaign.games.filter(number=entry.game).update(players=list(players), played=played)
        # An undone start gives its number to the next, which the lobby may not have seated.
        campaign.has_box, campaign.seated_game = campaign.has_box or bool(depth), 0
        campaign.save(update_fields=("has_box", "seated_game"))


def give_ready_made_names(campaign: Campaign) -> None:
    """Name the starting havens and whatever characters there are."""
    for key, name in READY_MADE_HAVENS.items():
        campaign.locations.filter(key=key).update(name=name)
    people = (*_CREW, *((name, None, preset) for name, preset in _LATECOMERS))
    for character, (name, age, preset) in zip(campaign.characters.all(), people, strict=False):
        character.name, character.age, character.preset = name, character.age or age, preset
        character.save()


def ready_made_crew(world: World) -> list[season2.CreateCharacter]:
    jobs = enumerate(open_jobs(world))
    return [season2.CreateCharacter(job, STARTING_HAVENS[at % 3]) for at, job in jobs]


@transaction.atomic
def try_the_prologue(*, guided: bool = False, **fields: Any) -> Campaign:
    """A campaign whose first prologue is set up, and waits for the first move."""
    origin = Campaign.Origin.GUIDED if guided else Campaign.Origin.TRIAL
    campaign = writer.create(_("First voyage"), origin=origin, **fields)
    writer.play_all(campaign, ready_made_crew(snapshots.world_of(campaign)))
    give_ready_made_names(campaign)
    start_game(campaign, ("", ""), prologue=True)
    while not (view := snapshots.view_of(campaign)).turn:
        assert isinstance(view.prompt, Question)
        writer.play(campaign, view.prompt.answers[0])
    return campaign
