"""Server time for a move: the sample campaign's first and last months, posted as the page would.

It covers the whole request, from the middleware to the rendered table, the disk write included.
"""

from statistics import median, quantiles
from time import perf_counter
from unittest.mock import patch

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from campaign.season2 import starting
from campaign.season2.sample import add_sample
from campaign.season2.storage import snapshots
from campaign.server.memory import settle_in
from campaign.table.draft import spell_out
from rules import season2
from tests.journeys.clicking import sample_recording

BUDGET_MS = 50


def posted(answer, question):
    if not question.form:
        return {"choice": spell_out(answer), "confirmed": ""}
    return {"form": "", "cards": answer.cards} | {f"cubes-{at}": n for at, n in answer.cubes}


def play_month(month):
    campaign = add_sample(before=month)
    start, *moves = sample_recording().moves[campaign.entries.count() - 1 :]
    reveals = (reveal for move in (start, *moves) for reveal in move.reveals)
    client = Client(headers={"HX-Request": "true", "Host": "localhost"})
    url, times, queries = f"/campaigns/{campaign.pk}/play/", [], []
    with patch.object(season2, "Dealer", lambda *_, **__: lambda *_: next(reveals)):
        starting.start_game(campaign, [""] * start.input.players, prologue=False)
        client.get(url)
        settle_in()  # as the server does
        for move in moves:
            campaign.refresh_from_db()
            if not campaign.under_way:
                break
            question = snapshots.view_of(campaign).prompt
            if not question.accepts(move.input):  # a routine answer, which the site has given
                continue
            data = posted(move.input, question) | {"revision": campaign.revision}
            with CaptureQueriesContext(connection) as made:
                began = perf_counter()
                reply = client.post(f"{url}move/", data)
                times.append((perf_counter() - began) * 1000)
            assert reply.status_code == 200
            queries.append(len(made))
    campaign.refresh_from_db()
    assert campaign.month != month
    return campaign, {
        "moves": len(times),
        "median_ms": round(median(times), 1),
        "p95_ms": round(quantiles(times, n=20)[-1], 1),
        "worst_ms": round(max(times), 1),
        "median_queries": median(queries),
    }


def database_megabytes():
    with connection.cursor() as cursor:
        pages = cursor.execute("PRAGMA page_count").fetchone()[0]
        return pages * cursor.execute("PRAGMA page_size").fetchone()[0] / 1e6


def measure() -> dict:
    _campaign, january = play_month("january")
    before = database_megabytes()
    _campaign, december = play_month("december")
    return {
        "january": january,
        "december": december,
        "budget_ms": BUDGET_MS,
        "whole_year_mb": round(database_megabytes() - before, 1),
    }
