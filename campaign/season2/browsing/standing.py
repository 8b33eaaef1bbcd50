"""Where a campaign stands, and the one next step."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaign.models import Campaign
from campaign.ui.faces import StickerFace
from rules.kernel.facts import Fact
from rules.season2 import PROLOGUE, ObjectiveView, View, World, open_jobs
from rules.season2.terms import FEATURES, Feature, Objective
from rules.season2.unknown import Unknown

from ..components import objective_face, sticker_face
from ..wording import Words, game_title, term_name

NEWEST_RULES = 3


@dataclass(frozen=True)
class Button:
    label: str
    url: str
    icon: str = "arrow-right"


@dataclass(frozen=True)
class NextStep:
    title: str
    text: str
    button: Button
    other: Button | None = None


@dataclass(frozen=True)
class Score:
    lines: list[tuple[str, int | None]]  # None rests on something that is not entered

    @property
    def total(self) -> int | None:
        known = [points for _line, points in self.lines if points is not None]
        return sum(known) if len(known) == len(self.lines) else None


def month_on_the_table(view: View) -> str:
    """Empty between games, when a view still shows the last position."""
    return view.month if view.prompt else ""


def before_january(view: View) -> bool:
    return not view.world.begun and month_on_the_table(view) in ("", PROLOGUE)


def rationing(view: View) -> int:
    return view.world.rationing_in(month_on_the_table(view))


def heading(view: View) -> str:
    world = view.world
    if view.prompt and view.result:
        return game_title(world.calendar[-1].month, world.calendar[-1].attempt)
    if month_on_the_table(view) == PROLOGUE:
        return term_name(PROLOGUE)
    if world.month is None:
        return _("The year is over")
    return _("Before January") if before_january(view) else game_title(world.month, world.attempt)


def next_step(campaign: Campaign, view: View) -> NextStep:
    world = view.world
    if campaign.under_way:
        return _carry_on(view, reverse("table", args=(campaign.pk,)))
    if world.catching_up:
        text = _("Say what your group has opened, and Haven Log works out the rest.")
        button = Button(_("Go on catching up"), reverse("catch-up", args=(campaign.pk,)))
        return NextStep(_("Catch up with your box"), text, button)
    if world.month is None:
        text = _("All twelve months are in the log.")
        button = Button(_("See the final score"), campaign.get_absolute_url(), "trophy")
        return NextStep(_("The voyage is done"), text, button)
    if missing := len(open_jobs(world)):
        text = ngettext(
            "%d character is still to be made.", "%d characters are still to be made.", missing
        )
        button = Button(_("Create a character"), reverse("new-character", args=(campaign.pk,)))
        return NextStep(_("Finish the crew"), text % missing, button)
    start = reverse("start-game", args=(campaign.pk,))
    month = {"month": term_name(world.month)}
    begin = Button(_("Begin %(month)s") % month, f"{start}?game=month", "sailboat")
    if world.begun:
        if world.attempt == 1:
            text = _("Gather the players. The month’s orders are read during set-up.")
            return NextStep(_("%(month)s awaits") % month, text, begin)
        text = _("The first attempt was lost. Win or lose, the year moves on after this game.")
        again = Button(_("Try %(month)s again") % month, begin.url, begin.icon)
        return NextStep(_("A second attempt at %(month)s") % month, text, again)
    practice = f"{start}?game=prologue"
    if world.calendar:
        text = _("Play the prologue as often as you like. From January on, everything counts.")
        again = Button(_("Play the prologue again"), practice, "play")
        if not any(game.won for game in world.calendar):
            return NextStep(_("Another try?"), text, again, begin)
        return NextStep(_("Ready for January?"), text, begin, again)
    text = _("We recommend a practice game before January. It changes nothing for good.")
    play = Button(_("Play the prologue"), practice, "play")
    return NextStep(_("The prologue awaits"), text, play, Button(_("Skip to January"), begin.url))


def box_first(campaign: Campaign, chores: int, *, then: NextStep) -> NextStep:
    text = ngettext(
        "There is %(n)s change to make in your box.",
        "There are %(n)s changes to make in your box.",
        chores,
    )
    button = Button(_("Bring the box up to date"), reverse("box", args=(campaign.pk,)), "sticker")
    return NextStep(_("Your box is behind"), text % {"n": chores}, button, then.button)


def _carry_on(view: View, table: str) -> NextStep:
    if view.result:
        title = _("The game is won") if view.result.won else _("The game is lost")
        if view.result.prologue:
            text = _("It was practice, so nothing changes for good.")
            return NextStep(title, text, Button(_("Finish the prologue"), table))
        text = _("The game-end steps decide what changes for good.")
        return NextStep(title, text, Button(_("Continue the game-end steps"), table))
    if not view.turn:
        text = _("The table is just as you left it.")
        return NextStep(_("Set-up is under way"), text, Button(_("Continue the set-up"), table))
    text = _("It is turn %(turn)d, and the table is just as you left it.") % {"turn": view.turn}
    return NextStep(_("A game is under way"), text, Button(_("Continue the game"), table, "play"))


def objectives(view: View) -> list[tuple[StickerFace, ObjectiveView | None]]:
    """With their progress while a game is being played; mandatory ones first."""
    if Unknown(view.world).openings:
        return []
    if view.prompt and view.objectives and not view.result:
        found: dict[str, ObjectiveView | None] = {each.id: each for each in view.objectives}
    else:
        month = PROLOGUE if before_january(view) else view.world.month or ""
        found = dict.fromkeys(view.world.objectives_in(month))
    ordered = sorted(found, key=lambda id: not _mandatory(FEATURES[id]))
    return [
        (sticker_face(id) if found[id] else objective_face(view.world, id), found[id])
        for id in ordered
    ]


def _mandatory(term: Feature) -> bool:
    return isinstance(term, Objective) and term.mandatory


def latest_briefing(world: World) -> StickerFace | None:
    briefings = world.known_of_kind("briefing")
    return sticker_face(briefings[-1].id) if briefings else None


def newest_rules(world: World) -> list[StickerFace]:
    lettered = [id for id in world.rules if FEATURES[id].label]
    return [sticker_face(id) for id in lettered[::-1][:NEWEST_RULES]]


def status_lines(world: World, words: Words) -> list[str]:
    """Once there is a score, only what goes with it."""
    features = [f for f, _score in world.in_force.having(Feature.score)] or world.in_force.features
    return [line for feature in features for line in status_of(feature, world, words)]


def status_of(feature: Feature, world: World, words: Words) -> list[str]:
    return [words.say(fact) for fact in feature.status(world) if not Unknown(world).fact(fact)]


def score(world: World, words: Words) -> Score:
    return Score(
        [
            (words.say(Fact(line.code, dict.fromkeys(line.params, "?"))), None)
            if Unknown(world).fact(line)
            else (words.say(line), points)
            for line, points in world.in_force.gather(Feature.score, world)
        ]
    )
