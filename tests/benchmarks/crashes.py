"""Kills a real server 20 times while tables are moving. No acknowledged move may be missing."""

import os
import random
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from itertools import count
from threading import Event

from django.db import connection

from tests.campaign.timeline.playing import assert_rows_match_world
from tests.serving import Line, Server, Table

KILLS, TABLES = 20, 4


def play_until_cut_off(server, table, acknowledged, moving):
    """Starts with the tap that got no answer last time, as a page would."""
    with Line(server) as line:
        for tap in table.taps[acknowledged:]:
            try:
                status, _page = table.send(line, tap)
            except (OSError, HTTPException):
                break
            assert status == 200, (status, server.errors)
            acknowledged += 1
            moving.set()
    return acknowledged


def measure(kills=KILLS, tables=TABLES) -> dict:
    seeds, pauses = count(), random.Random(0)
    acknowledged, playing = {}, []
    lost = wrong = cut_off = stored_unanswered = 0
    for _kill in range(kills):
        playing = [t for t in playing if len(t.taps) - acknowledged[t] > 20]
        playing += [Table(next(seeds), 300) for _table in range(tables - len(playing))]
        moving = Event()
        with Server() as server, ThreadPoolExecutor(tables) as pool:
            assert server.port
            jobs = [
                pool.submit(play_until_cut_off, server, table, acknowledged.get(table, 0), moving)
                for table in playing
            ]
            moving.wait(60)
            time.sleep(pauses.uniform(0, 0.3))
            connection.close()  # so that the next to open the database has to recover it
            server.kill()
            acknowledged |= {table: job.result() for table, job in zip(playing, jobs, strict=True)}
        for table in playing:
            stored = table.stored()
            lost += max(0, acknowledged[table] - len(stored))
            wrong += stored != table.expected(len(stored))
            cut_off += acknowledged[table] < len(table.taps)
            stored_unanswered += len(stored) > acknowledged[table]
            assert_rows_match_world(table.campaign)
    result = {
        "kills": kills,
        "acknowledged_moves": sum(acknowledged.values()),
        "moves_cut_off": cut_off,
        "of_those_already_stored": stored_unanswered,
        "lost_moves": lost,
        "doubled_or_wrong_moves": wrong,
        "load_average": round(os.getloadavg()[0], 1),
    }
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            result["integrity"] = cursor.execute("PRAGMA integrity_check").fetchone()[0]
    return result
