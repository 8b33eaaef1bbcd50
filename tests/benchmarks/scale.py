"""Pages and exports at ten times the usual size, as CPU time and queries.

The usual size is 10 campaigns, and a year's history in one. Ten times that is 100 campaigns, and
that year with ten times its entries, worlds, notes and chat, spread over the same games.
"""

from time import process_time

from django.db import connection, transaction
from django.db.models import F
from django.test import Client
from django.urls import reverse

from campaign import backups
from campaign.models import Entry, Message, Note, WorldSnapshot
from campaign.season2 import starting
from campaign.season2.reports.kinds import KINDS
from campaign.season2.sample import add_sample

TIMES = 10
CAMPAIGNS, NOTES, MESSAGES = 10, 30, 300
PAGES = (
    *("overview", "map", "characters", "calendar", "cities", "cards", "rules", "history"),
    *("notes", "box", "reports", "record", "settings", "calendar-csv", "table", "chat"),
)


def measure() -> dict:
    year = add_sample(before="december")
    year.has_box = True
    year.save(update_fields=("has_box",))
    starting.start_game(year, ("", ""), prologue=False)
    small = backups.export(add_sample(before="february"))
    _write(year, range(1))
    for _campaign in range(CAMPAIGNS - 2):
        backups.restore(small)
    usual, entries = _costs(year), year.entries.count()

    for _campaign in range(CAMPAIGNS * (TIMES - 1)):
        backups.restore(small)
    _write(year, range(1, TIMES))
    lengthen(year)
    large = _costs(year)

    figures = {"entries": [entries, year.entries.count()]}
    for name, (ms, queries) in usual.items():
        more_ms, more_queries = large[name]
        figures[name] = (
            f"{ms:.0f} ms, then {more_ms:.0f} ms (x{more_ms / ms:.1f}); "
            f"{queries} queries, then {more_queries}"
        )
    return figures


def _write(campaign, rounds):
    text = "We should have built in the north before the second epidemic. " * 3
    Note.objects.bulk_create(
        Note(campaign=campaign, about="game", subject=str(1 + at % 12), text=text)
        for at in range(NOTES * len(rounds))
    )
    Message.objects.bulk_create(
        Message(campaign=campaign, token=f"{each}-{at}", text=text)
        for each in rounds
        for at in range(MESSAGES)
    )


@transaction.atomic
def lengthen(campaign):
    """Each entry is preceded by nine copies, which tell the same facts of worlds of their own."""
    campaign.entries.update(revision=F("revision") + 10**6)  # out of the way of the new numbers
    campaign.entries.update(
        revision=(F("revision") - 10**6) * TIMES, previous=F("previous") * TIMES
    )
    entries = list(campaign.entries.filter(game__lt=campaign.head.game).values())
    for back in range(1, TIMES):
        worlds = dict(
            campaign.worlds.filter(pk__in={e["world_id"] for e in entries}).values_list(
                "pk", "data"
            )
        )
        copies = WorldSnapshot.objects.bulk_create(
            WorldSnapshot(campaign=campaign, data=data) for data in worlds.values()
        )
        copy_of = {pk: copy.pk for pk, copy in zip(worlds, copies, strict=True)}
        Entry.objects.bulk_create(
            Entry(
                **entry
                | {"id": None, "revision": entry["revision"] - back}
                | {"world_id": copy_of[entry["world_id"]]}
            )
            for entry in entries
        )
    campaign.revision *= TIMES
    campaign.save(update_fields=("revision",))
    campaign.refresh_from_db()


def _costs(campaign):
    client = Client(headers={"Host": "localhost"})

    def page(address):
        def fetch():
            assert client.get(address).status_code == 200, address

        return fetch

    preview, backup = reverse("report-preview", args=(campaign.pk,)), backups.export(campaign)
    jobs = {"home": page("/")} | {name: page(reverse(name, args=(campaign.pk,))) for name in PAGES}
    jobs["game-log"] = page(reverse("game-log", args=(campaign.pk, 5)))
    jobs |= {f"{kind} preview": page(f"{preview}?kind={kind}") for kind in KINDS}
    jobs["chronicle PDF"] = lambda: KINDS["chronicle"].pdf(campaign)
    jobs["export"] = lambda: backups.export(campaign)
    jobs["restore"] = lambda: backups.restore(backup)
    return {name: _cost(job) for name, job in jobs.items()}


def _cost(job):
    """The quickest of up to five runs. What a run stores is taken back."""
    times, queries = [], []

    def count(execute, *query):
        queries.append(None)
        return execute(*query)

    while len(times) < 2 or (len(times) < 5 and sum(times) < 1):
        queries.clear()
        with transaction.atomic(), connection.execute_wrapper(count):
            began = process_time()
            job()
            times.append(process_time() - began)
            transaction.set_rollback(True)
    return min(times) * 1000, len(queries)
