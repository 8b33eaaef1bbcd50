"""What the table page shows while a real table is being laid out."""

from typing import Any

from campaign.table.draft import spell_out
from rules.kernel.prompts import Question
from rules.season2.tracker import TRACK_CUBES

from ..browsing import crew
from ..components import sticker_face
from ..table.presenter import Season2Presenter


def context(presenter: Season2Presenter, question: Question) -> dict[str, Any]:
    view, words, world = presenter.view, presenter.words, presenter.view.world
    if not (set_up := view.tracking and view.tracking.set_up):
        return {}
    return {
        "set_up": set_up,
        "track_cubes": spell_out(TRACK_CUBES) if TRACK_CUBES in question.answers else "",
        "step_stickers": {
            f"step{step}": [sticker_face(id) for id in ids] for step, ids in set_up.stickers.items()
        },
        "standing": [
            (sticker_face(kind).title, [words.place(place) for place in places])
            for kind, places in view.pieces.items()
        ],
        "set_aside": presenter.pile((*view.infection_discard, *view.player_discard)),
        "in_the_area": presenter.pile(view.game_end_area),
        "turning_points": [
            sticker_face(f.id) for f in world.in_force.features if f.kind == "turning-point"
        ],
        "rationed": presenter.pile(set_up.events),
        "always_in": presenter.pile(set_up.always_in),
        "homes": [
            (words.character(each.id), crew.home(world, words, each)) for each in world.living
        ],
    }
