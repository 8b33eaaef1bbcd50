import time
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from typing import Any, Literal

from django.core.management import CommandError
from django.db import transaction
from django.utils.translation import gettext as _
from msgspec import structs

from rules import classic, season2
from rules.bots import LEVELS
from rules.bots.classic_games import simulate_classic
from rules.bots.simulation import SimulationError, Totals, simulate
from rules.bots.tables import MemoryTable, Move
from rules.classic.hooks import FEATURES as CLASSIC_TERMS
from rules.classic.phrases import PHRASES as CLASSIC_PHRASES
from rules.classic.settings import hostile_role
from rules.season2.setup import HAND_SIZES

from ...models.campaign import TITLE_LENGTH
from ...starting import give_ready_made_names
from ...timeline import writer
from ...wording import term_name, translate
from ..base import HavenlogCommand

PROGRESS_LINES = 10
CLASSIC_OPTIONS = ("epidemics", "modules", "roles", "expansions", "hidden_hands")
LONGEST_SEED = 40  # it becomes part of a saved campaign's name and secret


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
        name = _("Simulation %(seed)s") % {"seed": self.secret}
        campaign = writer.create(name[:TITLE_LENGTH], secret=self.secret)
        writer.play_all(campaign, self.moves)
        give_ready_made_names(campaign)
        return campaign.pk


class Command(HavenlogCommand):
    help = _("Let a bot play prologues, campaigns or classic games.")
    offers_json = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("what", choices=("prologue", "campaign", "classic"), help=_("What to play."))
        add("--games", type=count, default=1, metavar="N", help=_("How many of them to play."))
        add("--seed", type=seed, default="0", metavar="S", help=_("Same seed, same games."))
        add("--players", type=int, choices=range(2, 6), default=4, help=_("How many seats."))
        add("--bot", choices=LEVELS, default="random", help=_("Who plays."))
        add("--check", action="store_true", help=_("Test the invariants after every answer."))
        add("--save", action="store_true", help=_("Keep each as a campaign. It may hold spoilers."))
        add("--until", type=month, metavar="MONTH", help=_("Stop when this month is over."))
        add("--epidemics", type=int, metavar="N", help=_("Classic: 4 to 7 epidemics."))
        add("--modules", type=ids, default=(), metavar="A,B", help=_("Classic: the modules."))
        add(
            "--roles",
            type=ids,
            default=(),
            metavar="A,B",
            help=_("Classic: the first seats’ roles."),
        )
        add("--expansions", action="store_true", help=_("Classic: all roles and events."))
        add("--hidden-hands", action="store_true", help=_("Classic: keep the hands secret."))

    def handle(
        self,
        *args: Any,
        what: Literal["prologue", "campaign", "classic"],
        games: int,
        until: str | None,
        **options: Any,
    ) -> None:
        if until and what != "campaign":
            raise CommandError(_("--until is for campaigns. A prologue has no months."))
        if what == "classic":
            self._play_classic(games, options)
            return
        if any(options[each] for each in CLASSIC_OPTIONS) or options["players"] not in HAND_SIZES:
            raise CommandError(
                _("Five players, epidemics, modules, roles and hands are options of classic.")
            )
        tables: list[NotedTable] = []
        saved: list[int] = []

        def new_table(secret: str) -> NotedTable:
            tables[:] = [NotedTable(secret)]
            return tables[0]

        def finished(done: int, totals: Totals) -> None:
            if options["save"]:
                saved.append(tables[0].save())
            self._progress(done, games)

        began = time.process_time()
        try:
            totals = simulate(
                what,
                games=games,
                seed=options["seed"],
                players=options["players"],
                bot=options["bot"],
                until=until or season2.YEAR[-1],
                check=options["check"],
                new_table=new_table,
                progress=finished,
            )
        except SimulationError as error:
            message = _("The rules failed in simulation %(seed)s: %(error)s")
            raise CommandError(message % {"seed": tables[0].secret, "error": error}) from error
        self._report(totals, time.process_time() - began, saved)

    def _play_classic(self, games: int, options: dict[str, Any]) -> None:
        if options["save"]:
            raise CommandError(_("Classic games cannot be saved from here."))
        settings = classic_settings(options)
        began = time.process_time()
        try:
            totals = simulate_classic(
                settings,
                games=games,
                seed=options["seed"],
                bot=options["bot"],
                check=options["check"],
                progress=lambda done, _match: self._progress(done, games),
            )
        except SimulationError as error:
            message = _("The rules failed in simulation %(seed)s: %(error)s")
            raise CommandError(message % {"seed": options["seed"], "error": error}) from error
        self._report(totals, time.process_time() - began, [], classic_name)

    def _progress(self, done: int, games: int) -> None:
        if games > 1 and done * PROGRESS_LINES % games < PROGRESS_LINES:
            progress = _("%(done)d of %(games)d played") % {"done": done, "games": games}
            self.stderr.write(progress, style_func=str)

    def _report(
        self,
        totals: Totals,
        seconds: float,
        saved: list[int],
        name: Callable[[str], str] = term_name,
    ) -> None:
        result = {
            "games": totals.games,
            "wins": totals.wins,
            "moves": totals.moves,
            "cpu_seconds": round(seconds, 4),
            "endings": dict(totals.endings.most_common()),
            "saved": saved,
        }
        lines = [
            _("Games: %(games)d. Won: %(wins)d. Moves: %(moves)d, in %(cpu_seconds).1f seconds.")
            % result,
            *(f"{n:6}  {name(ending)}" for ending, n in totals.endings.most_common()),
        ]
        if saved:
            lines.append(_("Saved as campaign %(ids)s.") % {"ids": ", ".join(map(str, saved))})
        self.write_result(result, "\n".join(lines))


def classic_name(id: str) -> str:
    return translate(CLASSIC_TERMS[id].name)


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
        names = {
            key: ", ".join(map(classic_name, value if isinstance(value, tuple) else (str(value),)))
            for key, value in problem.params.items()
        }
        raise CommandError(translate(CLASSIC_PHRASES[problem.code].sentence).format_map(names))
    return settings


def ids(text: str) -> tuple[str, ...]:
    return tuple(each.strip().lower() for each in text.split(",")) if text else ()


def count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(_("use a whole number, 1 or more"))
    return int(text)


def seed(text: str) -> str:
    if len(text) > LONGEST_SEED:
        raise ArgumentTypeError(_("use up to %d characters") % LONGEST_SEED)
    return text


def month(text: str) -> str:
    if text.lower() not in season2.YEAR:
        raise ArgumentTypeError(_("use a month’s English name, such as january"))
    return text.lower()
