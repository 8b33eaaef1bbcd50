"""What `simulate` plays, and keeping it afterwards."""

from typing import Any

from django.core.management import CommandError
from django.db import transaction
from django.utils.translation import gettext as _
from msgspec import structs

from campaign.classic import setting_up
from campaign.classic.wording import ClassicWords
from campaign.models import Campaign
from campaign.models.campaign import TITLE_LENGTH
from campaign.season2.starting import give_ready_made_names
from campaign.timeline import writer
from rules import classic
from rules.bots.classic_games import Match
from rules.bots.simulation import MemoryTable, Move
from rules.classic import hostile_role


def _create(secret: str, **fields: Any) -> Campaign:
    name = _("Simulation %(seed)s") % {"seed": secret}
    return writer.create(name[:TITLE_LENGTH], secret=secret, **fields)


class NotedTable(MemoryTable):
    """Notes its moves, so that the database is held only once they are all known to work."""

    def __init__(self, secret: str) -> None:
        super().__init__(secret)
        self.secret = secret
        self.moves: list[Move] = []

    def play(self, move: Move) -> None:
        super().play(move)
        self.moves.append(move)

    @transaction.atomic
    def save(self) -> int:
        campaign = _create(self.secret)
        writer.play_all(campaign, self.moves)
        give_ready_made_names(campaign)
        return campaign.pk


@transaction.atomic
def save_match(match: Match) -> int:
    campaign = _create(match.secret, title="classic")
    setting_up.keep(campaign, structs.replace(match.state.settings, roles=()))
    writer.play_all(campaign, match.moves)
    return campaign.pk


def classic_settings(options: dict[str, Any]) -> classic.Settings:
    """The base game alone, unless a module, a role or --expansions asks for more."""
    modules, roles = options["modules"], options["roles"]
    base_roles = classic.team_roles(classic.Settings(base_only=True))
    more = options["expansions"] or modules or not {"", *base_roles}.issuperset(roles)
    epidemics = 4 if options["epidemics"] is None else options["epidemics"]
    settings = classic.Settings(
        options["players"], epidemics, modules, not more, open_hands=not options["hidden_hands"]
    )
    if not classic.problems(settings):
        # A hostile role goes by the name of its module.
        roles = tuple((role in modules and hostile_role(settings)) or role for role in roles)
    settings = structs.replace(settings, roles=roles)
    for problem in classic.problems(settings):
        raise CommandError(ClassicWords().say(problem))
    return settings
