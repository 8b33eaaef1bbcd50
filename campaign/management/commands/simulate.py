import time
from argparse import ArgumentParser, ArgumentTypeError
from typing import Any, Literal

from django.core.management import CommandError
from django.db import transaction
from django.utils.translation import gettext as _

from rules import season2
from rules.bots import LEVELS
from rules.bots.simulation import SimulationError, Totals, simulate
from rules.bots.tables import MemoryTable, Move
from rules.season2.setup import HAND_SIZES

from ...models.campaign import TITLE_LENGTH
from ...starting import give_ready_made_names
from ...timeline import writer
from ...wording import term_name
from ..base import HavenlogCommand

PROGRESS_LINES = 10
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
    help = _("Let a bot play prologues or campaigns.")
    offers_json = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("what", choices=("prologue", "campaign"), help=_("What to play."))
        add("--games", type=count, default=1, metavar="N", help=_("How many of them to play."))
        add("--seed", type=seed, default="0", metavar="S", help=_("Same seed, same games."))
        add("--players", type=int, choices=HAND_SIZES, default=4, help=_("How many seats."))
        add("--bot", choices=LEVELS, default="random", help=_("Who plays."))
        add("--check", action="store_true", help=_("Test the invariants after every answer."))
        add("--save", action="store_true", help=_("Keep each as a campaign. It may hold spoilers."))
        add("--until", type=month, metavar="MONTH", help=_("Stop when this month is over."))

    def handle(
        self,
        *args: Any,
        what: Literal["prologue", "campaign"],
        games: int,
        until: str | None,
        **options: Any,
    ) -> None:
        if until and what != "campaign":
            raise CommandError(_("--until is for campaigns. A prologue has no months."))
        tables: list[NotedTable] = []
        saved: list[int] = []

        def new_table(secret: str) -> NotedTable:
            tables[:] = [NotedTable(secret)]
            return tables[0]

        def finished(done: int, totals: Totals) -> None:
            if options["save"]:
                saved.append(tables[0].save())
            if games > 1 and done * PROGRESS_LINES % games < PROGRESS_LINES:
                progress = _("%(done)d of %(games)d played") % {"done": done, "games": games}
                self.stderr.write(progress, style_func=str)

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

    def _report(self, totals: Totals, seconds: float, saved: list[int]) -> None:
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
            *(f"{n:6}  {term_name(ending)}" for ending, n in totals.endings.most_common()),
        ]
        if saved:
            lines.append(_("Saved as campaign %(ids)s.") % {"ids": ", ".join(map(str, saved))})
        self.write_result(result, "\n".join(lines))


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
