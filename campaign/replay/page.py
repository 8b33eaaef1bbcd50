"""One step of a replay, in the context that the table's own templates take."""

from urllib.parse import urlencode

from django.urls import reverse
from django.utils.translation import gettext as _

from campaign import maps
from campaign.live.parts import Parts
from campaign.seating.viewer import Viewer
from campaign.table import cues, panels
from campaign.table.page import Context
from campaign.table.presenter import AnyPresenter, Marks
from campaign.timeline.reader import TURN_BEGAN
from campaign.wording import news

from . import trying
from .steps import Replay, Step

_MOST_LINES = 4  # with more, the caption leaves the quiet ones to the log
_MOST_NUMBERS = 12  # of turns on the slider


def position(
    replay: Replay, step: Step, shown: Step | None, viewer: Viewer, sent: Parts
) -> Context:
    """`shown` is the step that the page holds. What lies between the two is animated."""
    presenter = replay.presenter(step)
    view, words, title = presenter.view, presenter.words, replay.title
    table = title.table_page(viewer, presenter)
    table.facts, table.entries = step.facts, []
    so_far = replay.steps[: step.index + 1]
    this_round = (f for s in so_far if s.turn >= step.turn - len(view.seats) for f in s.facts)
    passed = so_far[shown.index + 1 :] if shown and step.turn - shown.turn <= 1 else []
    seats = panels.seat_panels(presenter, replay.game)
    told = [fact for fact in step.facts if fact.code != TURN_BEGAN]
    start = trying.starting_point(replay, step)
    place = {"turn": step.turn, "action": step.action} if step.action else {"turn": step.turn}
    arguments = (replay.campaign.pk, replay.game.number)
    return {
        **table.standing(),
        **table.piles(),
        "campaign": replay.campaign,
        "game": replay.game,
        "step": step,
        "view": view,
        "title": title.game_name(replay.game),
        "stage": _stage(step),
        "parts": f"{title.id}/table/",
        "sent_parts": sent,
        "address": f"{reverse('replay', args=arguments)}?{urlencode(place)}",
        "explain_url": reverse("replay-explain", args=(*arguments, step.index)),
        "chart": _chart(presenter, step, sent),
        "on_screen": title.on_screen(view),
        "seats": seats,
        "active": seats[view.active] if view.turn and not view.result else None,
        "ending": words.term(ending) if view.result and (ending := replay.game.ending) else "",
        "told": news.lines(told, words)
        if len(told) <= _MOST_LINES
        else news.headlines(told, words),
        "log": news.by_turn(news.from_a_heading(this_round, words), words),
        "cues": cues.as_json(cues.cues(((s.facts, True) for s in passed), presenter))
        if passed
        else "",
        "practice_turn": start and start.turn.number,
        "practice": (replay.campaign.practice_of or replay.campaign).practice_game(),
    }


def _chart(presenter: AnyPresenter, step: Step, sent: Parts) -> str:
    pulsing = news.stricken(step.facts, presenter.words) if step.index else ()
    return maps.render(presenter.scene(Marks(pulsing=pulsing)), part=sent.mark)


def _stage(step: Step) -> str:
    if step.ended:
        return _("Game end")
    return _("Turn %(number)d") % {"number": step.turn} if step.turn else _("Set-up")


def slider(replay: Replay) -> Context:
    """Where the turns begin, and where the worst happened."""
    steps, last = replay.steps, len(replay.steps) - 1
    starts = [step for step in steps if step.turn and not step.action]
    ends = [step for step in steps if step.ended][:1]
    every = len(starts) // _MOST_NUMBERS + 1

    def x(step: Step) -> str:
        return f"{100 * step.index / (last or 1):.2f}%"

    return {
        "last": last,
        "stops": " ".join(map(str, sorted({0, last, *(step.index for step in starts + ends)}))),
        "ticks": [(x(step), "" if at % every else step.turn) for at, step in enumerate(starts)],
        "epidemics": [x(step) for step in steps if step.has("epidemic") and not step.ended],
        "setbacks": [x(step) for step in steps if step.has("outbreak", "incident")],
        "ends": [x(step) for step in ends],
    }
