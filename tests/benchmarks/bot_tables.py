"""Moves at 3 tables of people for 40 seconds, alone and beside 10 tables of four classic planners.

Each table of bots has one open page, which asks for steps at the fastest pace of static/js/bots.js.
"""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

from django.http import QueryDict

from campaign.seating.bot_seats import seat_bots
from tests.benchmarks._devices import Device, Evening, tables_for
from tests.campaign.classic.tables import started
from tests.serving import Server, Table

PEOPLE, BOTS, SECONDS, BUDGET_MS = 3, 10, 40, 250
PAUSES = {200: 0.7, 202: 0.5}  # after a step, and while another table thinks


class BotTable(Table):
    def __init__(self, seed):
        self.campaign = started(("",) * 4, f"bots/{seed}", base_only=True)
        self.sessions = [self._seat(0, "Alex")]
        seat_bots(self.campaign, ["planner"] * 4)


def watch(device, over):
    """How many steps the bots took."""
    steps = 0
    device.open()
    while not over.is_set():
        asking = {"revision": QueryDict(device.shown[1:])["revision"]}
        status, _has_table, _took = device.send(
            device.tapping, device.table.url("table-bots"), asking
        )
        assert status in PAUSES, status
        steps += device.poll()[1]
        time.sleep(PAUSES[status])
    device.close()
    return steps


def play(bot_tables):
    people, over = tables_for(Table, PEOPLE, SECONDS), threading.Event()
    bots = [BotTable(seed) for seed in range(bot_tables)]
    with Server() as server, ThreadPoolExecutor(BOTS) as pool:
        evening = Evening(server.port, people, SECONDS)
        pages = [pool.submit(watch, Device(server.port, t, t.sessions[0]), over) for t in bots]
        try:
            played = evening.play()
        finally:
            over.set()
        steps = sum(page.result() for page in pages)
    return {"errors": played["errors"], "move": played["move"], "steps_by_bots": steps}


def measure() -> dict:
    return {"alone": play(0), "beside_bots": play(BOTS), "budget_ms": BUDGET_MS}
