"""What someone has missed in the game under way: the log's lines, and all that was opened."""

from typing import Any

from django.utils.translation import gettext as _

from campaign.seating.viewer import Viewer
from campaign.timeline import reader, secret_moves
from campaign.wording import news
from rules.kernel.facts import Fact

from ..pages import presenter_for
from ..presenter import AnyPresenter


def since(viewer: Viewer, after: int, *, lines: bool, whole: bool = False) -> dict[str, Any]:
    """Someone who has seen none of the game gets a summary and a round, unless they ask for all."""
    presenter, campaign = presenter_for(viewer), viewer.campaign
    view, game = presenter.view, reader.head_of(campaign).game
    after = secret_moves.actual_revision(campaign, after)
    entries = reader.game_log(campaign, game)
    missed = [
        reader.facts_of(entry, viewer.visible_seats) for entry in entries if entry.revision > after
    ]
    newcomer = len(missed) == len(entries)
    # That the game began is no news to someone who has just been sent to its table.
    told = (
        [fact for facts in (missed[1:] if newcomer else missed) for fact in facts] if lines else []
    )
    summary = []
    if told and newcomer and not whole and view.turn and presenter.title.on_screen(view):
        summary = _summary(presenter, told)
        beginnings = [at for at, fact in enumerate(told) if fact.code == reader.TURN_BEGAN]
        if len(beginnings) > len(view.seats):
            told = told[beginnings[-len(view.seats) - 1] :]
    return {
        "reveals": [box for facts in missed if (box := presenter.opened(facts))],
        "summary": summary,
        "turns": news.by_turn(told, presenter.words)[::-1],
    }


def _summary(presenter: AnyPresenter, told: list[Fact]) -> list[str]:
    view = presenter.view
    names = {
        "turn": view.turn,
        "who": presenter.name(view.active),
        "epidemics": sum(fact.code == "epidemic" for fact in told),
        "cards": view.player_deck.size,
    }
    return [
        _("The game is over.")
        if view.result
        else _("It is turn %(turn)d, and %(who)s is playing.") % names,
        *presenter.progress(),
        _("Epidemics so far: %(epidemics)d. Player cards left: %(cards)d.") % names,
    ]
