"""One short lesson for the first time that something happens.

The position rules out what the campaign has been through, with no query. A lesson is then offered
while its cause is in the table's log, and guide.js keeps it from a device that has read it.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext as _

from rules.kernel.facts import Fact
from rules.kernel.prompts import Question, Spread
from rules.season2 import PROLOGUE, View
from rules.season2.catalogue import RECONS

from .deal import TURNS


@dataclass(frozen=True)
class Lesson:
    id: str
    title: str
    text: str


def lessons_for(view: View, recent: Iterable[Fact], *, guided: bool) -> list[Lesson]:
    """`recent` are the facts of the last round."""
    world, seen = view.world, Counter(fact.code for fact in recent)
    months = sum(game.month != PROLOGUE for game in world.calendar)
    asked = view.prompt if isinstance(view.prompt, Question) else None
    if view.result:
        due = {
            "prologue-end": view.month == PROLOGUE and len(world.calendar) == 1,
            "game-end": bool(view.game_end_step) and months == 1,
        }
    elif not view.turn:
        due = {"set-up": not months and bool(asked and isinstance(asked.form, Spread))}
    else:
        scratched = sum(len(each.scratched) for each in world.characters)
        reconned = sum(site.opens in world.opened for site in RECONS)
        may_recon = asked is not None and any(a.verb == "recon" for a in asked.answers)
        due = {
            "own-course": guided and view.turn == TURNS + 1,
            "epidemic": not world.calendar and 0 < seen["epidemic"] >= view.rate_step,
            "incident": 0 < seen["incident"] >= view.incidents,
            "outbreak": seen["outbreak"] > 0,
            "exposure": 0 < seen["exposed"] >= scratched,
            "recon": (may_recon or seen["reconned"] > 0) and reconned <= seen["reconned"],
        }
    return [Lesson(id, *_words()[id]) for id, is_due in due.items() if is_due]


def _words() -> dict[str, tuple[str, str]]:
    return {
        "own-course": (
            _("The helm is yours"),
            _(
                "Build all 3 centres, and keep the cities supplied. The card of the city you are "
                "in takes you to any port. Tap a character, a number or a greyed action to learn "
                "more."
            ),
        ),
        "set-up": (
            _("Before the game"),
            _(
                "Nine infection cards come next, and each takes a cube from its city. Havens are "
                "never drawn, but cubes there are quick to pick up."
            ),
        ),
        "epidemic": (
            _("An epidemic"),
            _(
                "One city loses all its cubes, and a higher infection rate comes nearer. Worse, "
                "the cities struck so far go back on top of the deck. Supply those first."
            ),
        ),
        "incident": (
            _("An incident"),
            _(
                "A city with no cubes was struck, so it got plague. The 8th incident loses the "
                "game, and the count never goes down. Cubes delivered there still prevent the next."
            ),
        ),
        "outbreak": (
            _("An outbreak"),
            _(
                "A place holds 3 plague cubes at most. Instead of a fourth, every neighbour is "
                "struck, which can start another outbreak. Supply the place, or it happens again."
            ),
        ),
        "exposure": (
            _("Exposure"),
            _(
                "Begin a turn where there is plague, and a box on your character’s card is "
                "scratched for good. It may be blank, or hide a scar or death. So end your turns "
                "somewhere safe."
            ),
        ),
        "recon": (
            _("Recon"),
            _(
                "A recon trades the cards that a site asks for against a look beyond the map. What "
                "you find stays for the whole year, so it is seldom too early for one."
            ),
        ),
        "prologue-end": (
            _("After the prologue"),
            _(
                "Won or lost, you know the ropes. From January on, games leave marks: cities "
                "grow and shrink, and beginning a turn where there is plague can scar a character."
            ),
        ),
        "game-end": (
            _("After a game"),
            _(
                "Places with plague shrink, and cities with a supply centre grow. Then, won or "
                "lost, you buy upgrades that stay. Units that you do not spend are gone."
            ),
        ),
    }
