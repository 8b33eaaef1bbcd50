"""How many tables of 4 devices one process carries, beside the first release.

Both versions play the same 20 seconds on SQLite, with more tables each time, until they fail.
A number is carried if no request fails, and the p95 of all and that of moves are within 250 ms.
"""

from tests.benchmarks._devices import Evening, tables_for
from tests.benchmarks._sites import both, on_each

COUNTS, SECONDS, BUDGET_MS = (5, 8, 10, 15, 25, 50), 20, 250


def measure(counts=COUNTS) -> dict:
    found = {}
    with both() as sites:
        for count in counts:
            tables = on_each(sites, lambda site, n=count: tables_for(site.table, n, SECONDS))
            for name in tables:
                played = Evening(sites[name].port, tables[name], SECONDS).play()
                slowest = max(played[kind]["p95_ms"] for kind in ("all", "move"))
                carried = slowest <= BUDGET_MS and not played["errors"]
                found.setdefault(name, {})[count] = {"carried": carried} | played
                if not carried:
                    del sites[name]
    return found
