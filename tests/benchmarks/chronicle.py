"""How long the longest chronicle takes: 24 games and a prologue, from the database to the PDF.

Building the campaign is not counted. Printing is timed five times, each in a fresh process with
cold caches.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from io import BytesIO
from pathlib import Path
from time import perf_counter

BUDGET_SECONDS = 5
BUDGET_MB = 400
GAMES = 24
RUNS = 5


def measure() -> dict:
    with tempfile.TemporaryDirectory() as folder:
        _in_a_process("build", folder)
        runs = [json.loads(_in_a_process("print", folder)) for _run in range(RUNS)]
    runs.sort(key=lambda run: run["seconds"])
    return {"median": runs[RUNS // 2], "every_run_seconds": [run["seconds"] for run in runs]}


def _in_a_process(job, folder):
    env = os.environ | {"HAVENLOG_DATA_DIR": folder, "DJANGO_SETTINGS_MODULE": "campaign.settings"}
    for name in ("HAVENLOG_URL", "HAVENLOG_DATABASE_URL"):
        env.pop(name, None)
    command = [sys.executable, "-m", "tests.benchmarks.chronicle", job]
    root = Path(__file__).parents[2]
    return subprocess.run(command, env=env, cwd=root, check=True, stdout=subprocess.PIPE).stdout


def _build():
    """The sample year, in which each month that took one game gets a copy of it as a second."""
    from django.core.management import call_command
    from django.db.models import F

    from campaign.season2.sample import add_sample
    from rules.season2 import YEAR

    call_command("migrate", verbosity=0)
    campaign = add_sample()
    for game in campaign.games.reverse():
        game.number *= 100
        game.save()
    campaign.entries.update(game=F("game") * 100, revision=F("revision") * 10_000 + 100_000_000)
    for month in YEAR:
        first, *second = campaign.games.filter(month=month)
        if second:
            continue
        entries = list(campaign.entries.filter(game=first.number))
        last = entries[-1].revision
        # The copy goes through the month's worlds again, so that it has as much to tell.
        opening = campaign.entries.filter(revision__lt=entries[0].revision).last()
        opening.game, opening.facts = 0, "[]"
        for i, entry in enumerate([opening, *entries], 1):
            entry.pk, entry.revision, entry.game = None, last + i, entry.game and entry.game + 1
        campaign.entries.bulk_create([opening, *entries])
        first.pk, first.number, first.attempt = None, first.number + 1, 2
        first.save()


def _print():
    from pypdf import PdfReader

    from campaign.models import Campaign
    from campaign.reports import pdf
    from campaign.season2.reports.kinds import KINDS
    from campaign.server.memory import settle_in

    campaign = Campaign.objects.get()
    games = campaign.games.exclude(month="prologue").count()
    assert games == GAMES
    settle_in()  # as print_report and the server do
    began = perf_counter()
    pdf.available()
    imported = perf_counter()
    document = KINDS["chronicle"].pdf(campaign)
    seconds = perf_counter() - imported
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    figures = {
        "games": games,
        "pages": len(PdfReader(BytesIO(document)).pages),
        "seconds": round(seconds, 2),
        "loading_weasyprint_seconds": round(imported - began, 2),
        "peak_mb": round(peak / (1024**2 if sys.platform == "darwin" else 1024)),
        "file_mb": round(len(document) / 1024**2, 1),
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    if sys.argv[1:]:
        import django

        django.setup()
        {"build": _build, "print": _print}[sys.argv[1]]()
    else:
        print(measure())
