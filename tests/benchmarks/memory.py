"""Whether the server's memory levels off: 12 new tables every half minute, for six minutes."""

from tests.benchmarks._devices import Evening, tables_for
from tests.benchmarks._sites import Site

ROUNDS, TABLES, SECONDS = 12, 12, 30


def measure() -> dict:
    with Site() as site:
        sizes = [site.megabytes()]
        for at in range(ROUNDS):
            tables = tables_for(site.table, TABLES, SECONDS, first_seed=at * TABLES)
            Evening(site.port, tables, SECONDS).play()
            sizes.append(site.megabytes())
    return {"megabytes_after_each_round": sizes}
