"""Run by _sites.py inside a checkout of either version, so it uses only what both have.

It starts that version's server. For each line that it reads, it sets up a table and describes it.
"""

import json
import sys
import time

import django
from django.core.management import call_command
from django.db import transaction

django.setup()
call_command("migrate", verbosity=0)

from rules.bots.random_bot import RandomBot  # noqa: E402
from tests.benchmarks.moves import add_sample, starting  # noqa: E402
from tests.serving import Server, Table  # noqa: E402


class MonthTable(Table):
    """A month of the sample campaign, past its set-up, played by four on one guest's screen."""

    def __init__(self, month, moves):
        self.campaign = campaign = add_sample(before=month)
        starting.start_game(campaign, [""] * 4, prologue=False)
        self.sessions, bot = [self._seat(0, "Alex")] * 4, RandomBot(month)
        with transaction.atomic():
            taps = [self._rehearse(bot) for _move in range(moves) if campaign.under_way]
            transaction.set_rollback(True)
        campaign.refresh_from_db()
        self.taps = [tap for tap in taps if not tap.game_end]
        set_up = max(at for at, tap in enumerate(self.taps[:20]) if "form" in tap.data) + 1
        self.skip_to(set_up)
        del self.taps[:set_up]


with Server() as server:
    print(json.dumps({"port": server.port, "pid": server.process.pid}), flush=True)
    time.sleep(2)  # as it starts, the server removes half-made campaigns, and has locks of its own
    for line in sys.stdin:
        wanted = json.loads(line)
        table = (MonthTable if "month" in wanted else Table)(**wanted)
        taps = [{"seat": tap.seat, "data": tap.data} for tap in table.taps]
        described = {"id": table.campaign.pk, "sessions": table.sessions, "taps": taps}
        print(json.dumps(described), flush=True)
