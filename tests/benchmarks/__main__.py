"""`make bench` prints the figures of docs/performance.md. Name benchmarks to run only those."""

import json
import os
import sys
from importlib import import_module
from pkgutil import iter_modules
from statistics import median
from timeit import repeat

import django
from django.core.management import call_command

from campaign.server.memory import settle_in

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"  # a throwaway data folder
os.environ.pop("HAVENLOG_DATABASE_URL", None)
django.setup()
call_command("migrate", verbosity=0)


def yardstick():
    """How fast the machine is just now, in microseconds for a fixed sum."""
    return round(median(repeat("sum(i * i for i in range(10_000))", number=100, repeat=9)) * 1e4)


every = [each.name for each in iter_modules([os.path.dirname(__file__)]) if each.name[0] != "_"]  # noqa: PTH120
for name in sys.argv[1:] or every:
    benchmark = import_module(f"tests.benchmarks.{name}")
    settle_in()  # as the server does
    before, figures = yardstick(), benchmark.measure()
    print(name, json.dumps(figures | {"yardstick_us": [before, yardstick()]}, indent=2))
