"""An SQLite file as a Django connection, and moving rows between it and the live database."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model, QuerySet
from django.db.utils import ConnectionHandler
from django.utils.translation import gettext as _

from ..errors import BackupError

COPY = "copy"
_BATCH = 50  # rows, each of which may be a photo


@contextmanager
def opened(file: Path | str, alias: str = COPY) -> Iterator[Any]:
    """For this thread only. Under the default alias, it stands in for the live database."""
    options = {"ENGINE": "django.db.backends.sqlite3", "NAME": file}
    database = ConnectionHandler({DEFAULT_DB_ALIAS: {}, alias: options})[alias]
    replaced = connections[alias] if alias == DEFAULT_DB_ALIAS else None
    connections[alias] = database
    try:
        yield database
    finally:
        database.close()
        del connections[alias]
        if replaced:
            connections[alias] = replaced


def migrate(file: Path) -> None:
    # Under the default alias, as a data migration may query without naming one.
    with opened(file, DEFAULT_DB_ALIAS) as database:
        executor = MigrationExecutor(database)
        known = {*executor.loader.disk_migrations}
        known.update(*(each.replaces for each in executor.loader.replacements.values()))
        unknown = {*executor.recorder.applied_migrations()} - known
        if any(app == "campaign" for app, _name in unknown):
            raise BackupError(_("This copy was made by a newer Haven Log. Update Haven Log first."))
        executor.migrate(executor.loader.graph.leaf_nodes())


def dump(file: Path) -> None:
    """The live database at one moment, with the schema that it has now, as one SQLite file."""
    if connection.vendor == "sqlite":
        with (
            closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=20)) as source,
            closing(sqlite3.connect(file)) as copy,
        ):
            source.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")  # no log beside it
        return
    with transaction.atomic(), opened(file) as copy:
        connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        loader = MigrationLoader(connection)
        applied: Any = [key for key in loader.applied_migrations if key in loader.graph.nodes]
        apps: Any = loader.project_state(applied).apps
        with copy.schema_editor() as editor:
            for model in (MigrationRecorder.Migration, *apps.get_models()):
                editor.create_model(model)
        with transaction.atomic(COPY):
            for model in (MigrationRecorder.Migration, *apps.get_models(include_auto_created=True)):
                insert(model, rows_of(model._base_manager.all()), COPY)


def rows_of(found: QuerySet[Any]) -> Iterator[dict[str, Any]]:
    return found.order_by("pk").values().iterator(_BATCH)


def insert(model: type[Model], rows: Iterable[dict[str, Any]], alias: str) -> None:
    """Exactly these values, one row in memory at a time, which `bulk_create` does not promise."""
    database, fields = connections[alias], model._meta.concrete_fields
    quote = database.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    marks = ", ".join(["%s"] * len(fields))
    values: Any = (
        [field.get_db_prep_save(row[field.attname], database) for field in fields] for row in rows
    )
    with database.cursor() as cursor:
        sql = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({marks})"
        cursor.executemany(sql, values)


def skip_ids(model: type[Model], up_to: int) -> None:
    """The next id will be higher than this, and than any that was ever given."""
    table = model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SELECT pg_get_serial_sequence(%s, 'id')", [table])
            (sequence,) = cursor.fetchone()
            sql = "SELECT setval(%s, %s) WHERE nextval(%s) < %s"
            cursor.execute(sql, [sequence, up_to] * 2)
            return
        sql = "UPDATE sqlite_sequence SET seq = max(seq, %s) WHERE name = %s"
        if not cursor.execute(sql, [up_to, table]).rowcount:
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, up_to])


def new_ids(model: type[Model], count: int) -> Sequence[int]:
    """Ids that were never given, in ascending order."""
    table = model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            sql = "SELECT nextval(pg_get_serial_sequence(%s, 'id')) FROM generate_series(1, %s)"
            cursor.execute(sql, [table, count])
            return sorted(id for (id,) in cursor.fetchall())
        cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [table])
        last = cursor.fetchone()[0] or 0
    skip_ids(model, last + count)
    return range(last + 1, last + count + 1)
