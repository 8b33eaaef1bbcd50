"""The real settings, pointed at a throwaway data folder before they can touch the user's."""

# ruff: noqa: E402, F403

import atexit
import os
import shutil
import tempfile

# Each worker gets a folder of its own, and commands that a test starts inherit it.
os.environ["HAVENLOG_DATA_DIR"] = tempfile.mkdtemp(prefix="havenlog-tests-")
atexit.register(shutil.rmtree, os.environ["HAVENLOG_DATA_DIR"], ignore_errors=True)
# Commands speak the shell's language.
os.environ["LANGUAGE"] = "en"

for name in ("HAVENLOG_URL", "HAVENLOG_SIGN_UP", "DATABASE_URL"):
    os.environ.pop(name, None)

from campaign.settings import *
from campaign.settings import ASSETS_DIR, DATA_DIR, DATABASES

# On PostgreSQL, Django makes a test database beside the one named, which no command must inherit.
POSTGRES_URL = os.environ.pop("HAVENLOG_DATABASE_URL", "")
if not POSTGRES_URL:
    # A file, not memory: the live server's threads need connections of their own.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}

# Tests know what happens in the scripted year, and it stays the same when the bots change.
SAMPLE_CAMPAIGN = ASSETS_DIR / "tests/rules/season2/legacy/recorded/year.jsonl"

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]  # the real one is slow
WHITENOISE_AUTOREFRESH = True  # or every test client would first list all static files
JOBS_INLINE = True  # tests/campaign/jobs uses real workers
