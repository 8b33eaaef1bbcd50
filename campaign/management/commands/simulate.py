import time
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from typing import Any, Literal

from django.core.management import CommandError
from django.utils.translation import gettext as _

from campaign.classic.wording import ClassicWords
from campaign.season2.wording import term_name
from rules import season2
from rules.bots import LEVELS
from rules.bots.classic_games import Match, simulate_classic
from rules.bots.simulation import SimulationError, Totals, simulate
from rules.season2 import HAND_SIZES

from ..base import HavenlogCommand
from ..simulated import NotedTable, classic_settings, save_match

PROGRESS_LINES = 10
CLASSIC_OPTIONS = ("epidemics", "modules", "roles", "expansions", "hidden_hands")
LONGEST_SEED = 40  # it becomes part of a saved campaign's name and secret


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
        misplaced = [f"--{each}".replace("_", "-") for each in CLASSIC_OPTIONS if options[each]]
        if options["players"] not in HAND_SIZES:
            misplaced.append(f"--players {options['players']}")
        if misplaced:
            raise CommandError(_("%(option)s is for classic games.") % {"option": misplaced[0]})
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
        settings, saved = classic_settings(options), list[int]()

        def finished(done: int, match: Match) -> None:
            if options["save"]:
                saved.append(save_match(match))
            self._progress(done, games)

        began = time.process_time()
        try:
            totals = simulate_classic(
                settings,
                games=games,
                seed=options["seed"],
                bot=options["bot"],
                check=options["check"],
                progress=finished,
            )
        except SimulationError as error:
            message = _("The rules failed in simulation %(seed)s: %(error)s")
            raise CommandError(message % {"seed": options["seed"], "error": error}) from error
        self._report(totals, time.process_time() - began, saved, ClassicWords().term)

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
