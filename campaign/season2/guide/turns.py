"""Which guided step a table stands at. It is read from the position, so nothing is stored."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from django.utils.translation import gettext as _

from campaign.table.chooser import Chooser
from campaign.table.draft import Draft, parse, spell_out
from campaign.wording import translate
from rules import season2
from rules.kernel.prompts import Answer, Question
from rules.season2 import View

from ..starting import ready_made_crew
from ..table.presenter import Season2Presenter
from .deal import TURNS, GuidedDealer
from .script import DRAW, STEPS

# What guide.css can hide. "rest" is all that no step shows.
_PARTS = (
    *("undo", "stockpile", "goals", "draw", "hand", "rate", "incidents", "population"),
    *("crew", "cards-left", "suggest", "rest"),
)


def _position(view: View) -> object:
    return view.turn, view.actions_left, bool(view.actions), view.seats, view.supplies


def _played_through() -> Iterator[View]:
    state, dealer = season2.new_campaign(), GuidedDealer("")
    for command in (*ready_made_crew(state.world), season2.StartGame(2, prologue=True)):
        state = season2.apply(state, command, dealer).state
    for step in STEPS:
        while isinstance(asked := season2.ask(state), Question) and (
            asked.routine or not state.turn.number
        ):
            state = season2.apply(state, asked.routine or asked.answers[0], dealer).state
        yield season2.view(state)
        if step.move:
            state = season2.apply(state, step.move, dealer).state


@cache
def _views() -> tuple[View, ...]:
    """The position before each step."""
    return tuple(_played_through())


@dataclass(frozen=True)
class Guidance:
    number: int  # of the step, from 0
    text: str
    move: Answer | None = None  # what is asked for
    astray: bool = False

    @property
    def met(self) -> set[str]:
        met = {name for step in STEPS[: self.number + 1] for name in step.shows.split()}
        return met | {"undo"} if self.astray else met

    @property
    def unmet(self) -> str:
        return " ".join(part for part in _PARTS if part not in self.met)

    @property
    def new(self) -> str:
        return STEPS[self.number].shows if self.move else ""

    @property
    def progress(self) -> tuple[int, int]:
        return self.number + 1, len(STEPS)


def guidance(presenter: Season2Presenter) -> Guidance | None:
    """For the game with the fixed deal."""
    view, views = presenter.view, _views()
    if not 0 < view.turn <= TURNS or view.result:
        return None
    number = next((n for n, each in enumerate(views) if _position(each) == _position(view)), None)
    if number is None and view.actions and view.turn == TURNS and _last_is_free(view):
        number = len(STEPS) - 1
    if number is not None and _is_possible(view, STEPS[number].move):
        names = {"first": presenter.name(0), "second": presenter.name(1)}
        place = presenter.words.place(view.seats[view.active].place)
        text = translate(STEPS[number].text).format(place=place, **names)
        return Guidance(number, text, STEPS[number].move)
    now = (view.turn, -view.actions_left)
    passed = [n for n, each in enumerate(views) if (each.turn, -each.actions_left) <= now]
    if not view.actions:  # a consent, a discard or a held window
        return Guidance(max(passed, default=0), _("Answer this first, and the lesson goes on."))
    text = _(
        "That is allowed, but the lesson goes another way. Take it back, or skip the lessons and "
        "play on as you like."
    )
    return Guidance(max(passed, default=0), text, astray=True)


def _last_is_free(view: View) -> bool:
    """Whether the centre is built and the event is played, however that came about."""
    return bool(view.objectives[0].progress) and "airlift" in view.player_discard


def _is_possible(view: View, move: Answer | None) -> bool:
    return move is None or (view.prompt is not None and view.prompt.accepts(move))


@dataclass(frozen=True)
class Pointer:
    """The next tap."""

    task: str
    selector: str


def pointer(
    guide: Guidance, presenter: Season2Presenter, draft: Draft, chooser: Chooser | None
) -> Pointer | None:
    words, move = presenter.words, guide.move

    def tap(label: str, selector: str) -> Pointer:
        unquoted = re.sub("[„“”]", "", label)
        return Pointer(_("Tap “%(label)s”.") % {"label": unquoted}, selector)

    if draft.filled and (guide.astray or (move and move not in draft.fitting)):
        return tap(_("Cancel"), "#cancel")
    if guide.astray:
        return Pointer(_("Tap the Undo arrow at the top."), "#undo-button")
    if move is None:
        return None
    slots = parse(spell_out(move)).items()
    for option in chooser.options if chooser else ():
        if parse(option.choice).items() <= slots:
            label = option.card.title if option.card else option.label
            return tap(label, f".chooser [value='{option.choice}']")
    if chooser or presenter.title.terms[move.verb].moves:
        task = _("Tap %(place)s on the map.") % {"place": words.place(move.place)}
        return Pointer(task, f"[data-place='{move.place}']")
    if move.by is not None:
        task = _("Tap the card “%(card)s”.") % {"card": words.term(move.verb)}
        return Pointer(task, f".dock-hand [value='card={move.card}']")
    return tap(words.term(move.verb), f"#{'button' if move == DRAW else 'action'}-{move.verb}")
