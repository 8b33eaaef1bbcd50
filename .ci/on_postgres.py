"""Runs the tests that touch storage on a throwaway PostgreSQL. Arguments go to pytest instead."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from scripts import system_packages

ROOT = Path(__file__).resolve().parent.parent
TESTS = ["timeline", "backups", "jobs", "people", "server", "test_bad_input.py"]


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def cluster(programs: Path) -> Iterator[str]:
    """Yields its address."""
    user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
    with tempfile.TemporaryDirectory(prefix="havenlog-postgres-") as folder:

        def run(program: str, *arguments: str, check: bool = True) -> None:
            command = [programs / program, "--pgdata=data", *arguments]
            subprocess.run(command, user=user, cwd=folder, stdout=subprocess.DEVNULL, check=check)

        password, port = secrets.token_hex(16), free_port()
        Path(folder, "password").write_text(password)
        if user:
            for path in (folder, Path(folder, "password")):
                shutil.chown(path, user)
        sign_in = ("--username=havenlog", "--pwfile=password", "--auth=scram-sha-256")
        run("initdb", *sign_in, "--encoding=UTF8", "--no-locale", "--no-sync")
        options = f"-h 127.0.0.1 -p {port} -k '' -c fsync=off"
        try:
            run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")
            yield f"postgres://havenlog:{password}@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl", "stop", "--mode=immediate", check=False)


def main(arguments: list[str]) -> int:
    system_packages.ensure(["PostgreSQL"], Path(sys.executable))
    programs = system_packages.postgres_folder()
    if programs is None:
        sys.exit("These tests need PostgreSQL.")
    usual = ["--numprocesses=2", "--dist=worksteal", *(f"tests/campaign/{each}" for each in TESTS)]
    with cluster(programs) as url:
        command = [sys.executable, "-m", "pytest", *(arguments or usual)]
        environment = os.environ | {"HAVENLOG_DATABASE_URL": url}
        return subprocess.run(command, cwd=ROOT, env=environment, check=False).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
