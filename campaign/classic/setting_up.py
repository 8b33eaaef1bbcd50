"""A table's choices for its next game, and starting that game."""

from collections.abc import Sequence

import msgspec
from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from campaign.models import Campaign, Game, TableRequest
from campaign.timeline import writer
from campaign.wording import translate
from rules import classic
from rules.classic import Settings, hostile_role

from .wording import ClassicWords

LEVELS = {
    4: gettext_noop("Introductory"),
    5: gettext_noop("Standard"),
    6: gettext_noop("Heroic"),
    7: gettext_noop("Legendary"),
}

_WORDS = ClassicWords()


def settings_of(row: Campaign | Game) -> Settings:
    return msgspec.convert(row.set_up, Settings)


def keep(campaign: Campaign, settings: Settings) -> None:
    """Nobody is ready for a game that they have not seen described."""
    if settings != settings_of(campaign):
        campaign.seats.update(ready=False)
        TableRequest.objects.filter(campaign=campaign).delete()
    campaign.set_up, campaign.next_game = msgspec.to_builtins(settings), ""
    campaign.save(update_fields=("set_up", "next_game"))


def describe(settings: Settings) -> str:
    epidemics = ngettext("%(n)d epidemic", "%(n)d epidemics", settings.epidemics)
    parts = [
        f"{translate(LEVELS[settings.epidemics])} ({epidemics % {'n': settings.epidemics}})",
        *map(_WORDS.term, settings.modules),
        _("base game’s roles and events") if settings.base_only else "",
        "" if settings.open_hands else _("hidden hands"),
    ]
    return " · ".join(filter(None, parts))


def describe_next(campaign: Campaign) -> str:
    return describe(settings_of(campaign))


def _next(campaign: Campaign, seats: int, *, rematch: bool) -> Settings:
    last = campaign.games.last() if rematch else None
    if last:
        return settings_of(last)
    return msgspec.structs.replace(settings_of(campaign), players=seats)


def will_have_secrets(campaign: Campaign, *, rematch: bool) -> bool:
    last = campaign.games.last() if rematch else None
    settings = settings_of(last or campaign)
    return bool(hostile_role(settings)) or not settings.open_hands


def problems(campaign: Campaign, seats: int, *, rematch: bool) -> list[str]:
    settings = _next(campaign, seats, rematch=rematch)
    if settings.players != seats:
        return [_("A rematch needs %(seats)d seats, as before.") % {"seats": settings.players}]
    return [_WORDS.say(fact) for fact in classic.problems(settings)]


def notes(campaign: Campaign, seats: int, *, rematch: bool) -> list[str]:
    return notes_on(_next(campaign, seats, rematch=rematch))


def notes_on(settings: Settings) -> list[str]:
    told = [_WORDS.say(fact) for fact in classic.cautions(settings)]
    if role := hostile_role(settings):
        told.append(_("Whoever has the last seat is the %(who)s.") % {"who": _WORDS.term(role)})
    return told


@transaction.atomic
def start(campaign: Campaign, players: Sequence[str], *, rematch: bool, actor: str = "") -> None:
    """`players` has a name for each seat, which may be empty. Raises IllegalMoveError."""
    move = classic.StartGame(_next(campaign, len(players), rematch=rematch), rematch)
    entry = writer.play(campaign, move, actor=actor)
    campaign.games.filter(number=entry.game).update(players=list(players))
    campaign.seated_game, campaign.screen_holder, campaign.secret_revisions = 0, None, []
    campaign.save(update_fields=("seated_game", "screen_holder", "secret_revisions"))
