"""The first release and the current code, each with a server and a database of its own."""

import json
import os
import subprocess
import sys
import tarfile
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace

from django.urls import reverse

RELEASE = "36dcd9d"
DROPPED = ["charset-normalizer"]  # what it needed, and the current code does not
ROOT = Path(__file__).parents[2]


class Site:
    def __init__(self, checkout=ROOT):
        self._staging = subprocess.Popen(
            [sys.executable, "-P", Path(__file__).with_name("_staging.py")],
            cwd=checkout,
            env=os.environ | {"PYTHONPATH": str(checkout)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        started = json.loads(self._staging.stdout.readline())
        self.port, self.pid = started["port"], started["pid"]

    def table(self, **wanted):
        print(json.dumps(wanted), file=self._staging.stdin, flush=True)
        return RemoteTable(**json.loads(self._staging.stdout.readline()))

    def megabytes(self):
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.pid)])) // 1024

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._staging.communicate()


class RemoteTable:
    def __init__(self, id, sessions, taps):
        self.id, self.sessions = id, sessions
        self.taps = [SimpleNamespace(**tap) for tap in taps]

    def url(self, name):
        return reverse(name, args=(self.id,))


@contextmanager
def release_checkout():
    """Needs a clone with its history, and pip."""
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        pins = Path(folder, ".ci", "constraints.txt")
        install = ["install", "--quiet", "--target", folder, "--constraint", pins, *DROPPED]
        subprocess.run([sys.executable, "-m", "pip", *install], check=True)
        yield Path(folder)


@contextmanager
def both():
    with release_checkout() as folder, Site(folder) as release, Site() as current:
        yield {"release": release, "current": current}


def on_each(sites, prepare):
    with ThreadPoolExecutor() as pool:
        return dict(zip(sites, pool.map(prepare, sites.values()), strict=True))
