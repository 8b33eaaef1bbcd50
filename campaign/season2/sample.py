"""The sample campaign: a year that the planner played, replayed through the timeline's writer."""

from datetime import datetime, time, timedelta
from itertools import chain, cycle, islice, takewhile

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext as _

from campaign.jobs.pacing import paced
from campaign.jobs.staging import publish, staging
from campaign.jobs.work import report_progress
from campaign.models import Campaign
from campaign.models.campaign import UNFINISHED
from campaign.timeline import writer
from rules import season2
from rules.season2 import recording
from rules.season2.catalogue import PLACES

from .starting import give_ready_made_names

_PLAYERS = ("Alex", "Sam", "Robin", "Kim")
_FOUND_HAVENS = ("Farwater", "Monsoon", "Last Lamp")
_GAME_NIGHT = time(19, 30)
_MOVES_A_TURN = 8


def add_sample(*, before: str | None = None, owner: int | None = None) -> Campaign:
    """The whole year, or with `before`, all that came before that month's first game."""
    if before and before not in season2.YEAR:
        raise ValueError(f"{before!r} is not a month.")
    recorded = recording.read(settings.SAMPLE_CAMPAIGN.read_bytes())
    with staging():
        campaign = writer.create(
            _("Sample campaign"),
            origin=Campaign.Origin.SAMPLE,
            secret=recorded.secret,
            hints=False,
            owner_id=owner,
            deleted=UNFINISHED,
        )
        _replay(campaign, recorded, before)
        give_ready_made_names(campaign)
        _name_found_havens(campaign)
        _fill_in_the_calendar(campaign)
        publish(campaign)
    return campaign


def _replay(campaign: Campaign, recorded: recording.Recording, before: str | None) -> None:
    def wanted(move: writer.Move) -> bool:
        starts = isinstance(move, season2.StartGame) and not move.prologue
        return not (starts and campaign.month == before)

    moves = takewhile(wanted, (move.input for move in recorded.moves))
    reveals = (reveal for move in recorded.moves for reveal in move.reveals)
    months = season2.YEAR.index(before) if before else len(season2.YEAR)
    for first in paced(moves):
        turn = chain([first], islice(moves, _MOVES_A_TURN - 1))  # lazily, for `wanted`
        writer.play_all(campaign, turn, dealer=lambda *_: next(reveals))
        if campaign.month in season2.YEAR:
            report_progress(_("Playing the games…"), season2.YEAR.index(campaign.month), months)


def _name_found_havens(campaign: Campaign) -> None:
    havens = (place for place in campaign.locations.filter(name="") if PLACES[place.key].haven)
    for haven, name in zip(havens, cycle(_FOUND_HAVENS)):
        haven.name = name
        haven.save()


def _fill_in_the_calendar(campaign: Campaign) -> None:
    """A game a week, up to last week."""
    games = list(campaign.games.all())
    for weeks_ago, game in paced(enumerate(reversed(games), start=1)):
        game.date = timezone.localdate() - timedelta(weeks=weeks_ago)
        game.players = list(_PLAYERS[: len({seat for seat, _character in game.cast})])
        game.save()
        campaign.created = datetime.combine(game.date, _GAME_NIGHT, timezone.get_current_timezone())
        campaign.entries.filter(game=game.number).update(at=campaign.created)
    campaign.entries.filter(game=0).update(at=campaign.created)
    campaign.save(update_fields=["created"])
