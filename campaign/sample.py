"""The sample campaign: a year that the planner played, replayed through the timeline's writer."""

from datetime import datetime, time, timedelta
from itertools import cycle, takewhile

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from rules import season2
from rules.season2 import recording
from rules.season2.catalogue import PLACES

from .models import Campaign
from .starting import give_ready_made_names
from .timeline import writer

_PLAYERS = ("Alex", "Sam", "Robin", "Kim")
_FOUND_HAVENS = ("Farwater", "Monsoon", "Last Lamp")
_GAME_NIGHT = time(19, 30)


@transaction.atomic
def add_sample(*, before: str | None = None) -> Campaign:
    """The whole year, or with `before`, all that came before that month's first game."""
    if before and before not in season2.YEAR:
        raise ValueError(f"{before!r} is not a month.")
    recorded = recording.read(settings.SAMPLE_CAMPAIGN.read_bytes())
    campaign = writer.create(
        _("Sample campaign"), origin=Campaign.Origin.SAMPLE, secret=recorded.secret, hints=False
    )

    def wanted(move: writer.Move) -> bool:
        starts = isinstance(move, season2.StartGame) and not move.prologue
        return not (starts and campaign.month == before)

    moves = takewhile(wanted, (move.input for move in recorded.moves))
    reveals = (reveal for move in recorded.moves for reveal in move.reveals)
    writer.play_all(campaign, moves, dealer=lambda *_: next(reveals))
    give_ready_made_names(campaign)
    _name_found_havens(campaign)
    _fill_in_the_calendar(campaign)
    return campaign


def _name_found_havens(campaign: Campaign) -> None:
    havens = (place for place in campaign.locations.filter(name="") if PLACES[place.key].haven)
    for haven, name in zip(havens, cycle(_FOUND_HAVENS)):
        haven.name = name
        haven.save()


def _fill_in_the_calendar(campaign: Campaign) -> None:
    """A game a week, up to last week."""
    games = list(campaign.games.all())
    for weeks_ago, game in enumerate(reversed(games), start=1):
        game.date = timezone.localdate() - timedelta(weeks=weeks_ago)
        game.players = list(_PLAYERS[: len({seat for seat, _character in game.cast})])
        game.save()
        campaign.created = datetime.combine(game.date, _GAME_NIGHT, timezone.get_current_timezone())
        campaign.entries.filter(game=game.number).update(at=campaign.created)
    campaign.entries.filter(game=0).update(at=campaign.created)
    campaign.save(update_fields=["created"])
