"""How long the longest chronicle takes: 24 games and a prologue, from the database to the PDF.

Building the campaign is not counted. Printing is timed five times, each in a fresh process with
cold caches, in turn with the first release. On a busy machine, go by the CPU time.
The first print also works out each game's curve, as its debrief would have.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from importlib import import_module
from io import BytesIO
from itertools import product
from operator import itemgetter
from pathlib import Path
from statistics import median
from time import perf_counter, process_time

BUDGET_RATIO = 0.7  # of the first release's time
BUDGET_MB = 400
GAMES = 24
RUNS = 5


def measure() -> dict:
    from ._sites import ROOT, release_checkout

    with release_checkout() as release, tempfile.TemporaryDirectory() as folder:
        checkouts = {"release": release, "current": ROOT}
        runs = {name: [] for name in checkouts}
        for name, checkout in checkouts.items():
            _in_a_process("build", checkout, Path(folder, name))
        for _run, (name, checkout) in product(range(RUNS), checkouts.items()):
            runs[name].append(json.loads(_in_a_process("print", checkout, Path(folder, name))))
    middle = {
        name: sorted(each, key=itemgetter("seconds"))[RUNS // 2] for name, each in runs.items()
    }
    ratios = {
        f"ratio_of_{key}": round(
            median(run[key] for run in runs["current"])
            / median(run[key] for run in runs["release"]),
            2,
        )
        for key in ("seconds", "cpu_seconds")
    }
    return middle | ratios | {"budget_ratio": BUDGET_RATIO, "first_print": runs["current"][0]}


def _in_a_process(job, checkout, data):
    """Runs this file against the code in `checkout`."""
    env = os.environ | {
        "HAVENLOG_DATA_DIR": str(data),
        "DJANGO_SETTINGS_MODULE": "campaign.settings",
        "PYTHONPATH": str(checkout),
    }
    for name in ("HAVENLOG_URL", "HAVENLOG_DATABASE_URL", "DATABASE_URL"):
        env.pop(name, None)
    command = [sys.executable, "-P", __file__, job]
    return subprocess.run(command, env=env, cwd=checkout, check=True, stdout=subprocess.PIPE).stdout


def _module(current, in_the_release):
    return import_module(in_the_release if Path("campaign/sample.py").exists() else current)


def _build():
    """The sample year, in which each month that took one game gets a copy of it as a second."""
    from django.core.management import call_command
    from django.db.models import F

    from rules.season2 import YEAR

    call_command("migrate", verbosity=0)
    campaign = _module("campaign.season2.sample", "campaign.sample").add_sample()
    for game in campaign.games.reverse():
        game.number *= 100
        game.save()
    spread = {name: F(name) * 10_000 + 100_000_000 for name in ("revision", "previous")}
    campaign.entries.update(game=F("game") * 100, **spread)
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
            entry.previous = entry.previous and last + i - 1
            entry.pk, entry.revision, entry.game = None, last + i, entry.game and entry.game + 1
        campaign.entries.bulk_create([opening, *entries])
        first.pk, first.number, first.attempt = None, first.number + 1, 2
        first.save()


def _print():
    from django.urls import reverse
    from pypdf import PdfReader

    from campaign.models import Campaign
    from campaign.reports import pdf

    campaign = Campaign.objects.get()
    games = campaign.games.exclude(month="prologue").count()
    assert games == GAMES
    reverse("reports", args=(campaign.pk,))  # imports the whole site, which is not counted
    chronicle = _module("campaign.season2.reports.kinds", "campaign.reports").KINDS["chronicle"]
    _module("campaign.server.memory", "campaign.memory").settle_in()  # as print_report does
    began = perf_counter()
    pdf.available()
    imported, used = perf_counter(), process_time()
    document = chronicle.pdf(campaign)
    seconds, used = perf_counter() - imported, process_time() - used
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    figures = {
        "games": games,
        "pages": len(PdfReader(BytesIO(document)).pages),
        "seconds": round(seconds, 2),
        "cpu_seconds": round(used, 2),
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
