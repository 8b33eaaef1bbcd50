"""What every `havenlog` command shares: a ready database, one-line errors and --json."""

import json
import sys
from collections.abc import Mapping
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.core.serializers.json import DjangoJSONEncoder
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.utils.translation import gettext as _

from campaign.backups import BackupError
from campaign.backups.automatic import copies, recovery
from campaign.server import stopping
from campaign.server.failures import storage_trouble
from campaign.server.integrity import Fault, database_path
from campaign.server.locks import migrating_alone


class HavenlogCommand(BaseCommand):
    """Write `handle` as usual, raise CommandError to refuse, and end with `write_result`."""

    offers_json = False
    requires_system_checks = ()
    suppressed_base_arguments = {
        "--force-color",
        "--no-color",
        "--pythonpath",
        "--settings",
        "--verbosity",
        "--version",
    }
    _wants_json = False

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> Any:
        parser = super().create_parser(prog_name, subcommand, **kwargs)
        if self.offers_json:
            parser.add_argument("--json", action="store_true", help=_("Print one JSON object."))
        return parser

    @stopping.signals_interrupt()
    def run_from_argv(self, argv: list[str]) -> None:
        # Replaces Django's, which prints usage blocks, exception names and tracebacks.
        try:
            parser = self.create_parser(argv[0], argv[1])
            self.execute(**vars(parser.parse_args(argv[2:])))
        except KeyboardInterrupt:
            self.stderr.write(_("Stopped."))
            sys.exit(130)
        except Exception as error:
            if "--traceback" in argv:
                raise
            self.stderr.write(" ".join(_explain(error).splitlines()))
            sys.exit(1)
        finally:
            stopping.close_connections()

    def execute(self, *args: Any, **options: Any) -> str | None:
        self._wants_json = bool(options.get("json"))
        self.prepare_database()
        return super().execute(*args, **options)

    def prepare_database(self) -> None:
        migrate_if_needed()

    def write_result(self, data: Mapping[str, object], text: str) -> None:
        """Print `data` under --json and `text` otherwise. Progress belongs on stderr."""
        self.stdout.write(json.dumps(data, cls=DjangoJSONEncoder) if self._wants_json else text)


class DamagedDatabaseError(CommandError):
    def __init__(self, fault: Fault) -> None:
        self.fault, self.copy = fault, copies.newest_sound()
        if self.copy:
            advice = _(
                "“havenlog recover_database” keeps what is left of %(path)s, "
                "and goes on from the copy of %(when)s."
            ) % {"path": database_path(), "when": self.copy.when}
        else:
            advice = _(
                "There is no sound copy. “havenlog recover_database --empty” keeps what is left of "
                "%(path)s, and starts again with no campaigns."
            ) % {"path": database_path()}
        super().__init__(f"{recovery.what_happened(fault)} {advice}")


def migrate_if_needed(tolerated: Fault | None = None) -> None:
    with migrating_alone():
        if (fault := recovery.fault_on_starting()) and fault is not tolerated:
            raise DamagedDatabaseError(fault)
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", interactive=False, verbosity=0)


def _explain(error: Exception) -> str:
    if isinstance(error, CommandError | BackupError):
        return str(error).removeprefix("Error: ")
    if isinstance(error, DatabaseError):
        message = _("Haven Log cannot use its database, %(path)s: %(error)s")
        reason = storage_trouble(error) or error
        return message % {"path": connection.settings_dict["NAME"], "error": reason}
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    message = _("Something went wrong (%(error)r). Add --traceback to see where.")
    return message % {"error": error}
