"""Caddy with the shipped Caddyfile, on loopback, with a certificate that nothing else trusts."""

import json
import os
import shutil
import socket
import ssl
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

CADDYFILE = Path(__file__).parents[1] / "Caddyfile"
PATIENCE = 60  # seconds; only ends a hang


class Proxy:
    """`url` is known at once, as the site needs it to start. `start` needs the site's port."""

    def __init__(self):
        assert shutil.which("caddy"), "This test needs Caddy on PATH. `make test` installs it."
        self._folder = tempfile.TemporaryDirectory(prefix="havenlog-caddy-")
        self._process = None
        with socket.create_server(("127.0.0.1", 0)) as spare:
            self.port = spare.getsockname()[1]
        self.url = f"https://localhost:{self.port}"

    def start(self, upstream_port):
        folder = self._folder.name
        environment = {
            "PATH": os.environ["PATH"],
            **dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], folder),
            "HAVENLOG_URL": self.url,
            "HAVENLOG_UPSTREAM": f"127.0.0.1:{upstream_port}",
        }
        adapt = ["caddy", "adapt", "--config", CADDYFILE]
        config = json.loads(subprocess.check_output(adapt, env=environment))
        assert config["admin"] == {"disabled": True}
        assert config["apps"]["pki"]["certificate_authorities"]["local"]["install_trust"] is False
        # The only changes: loopback alone, and no redirect from port 80.
        (server,) = config["apps"]["http"]["servers"].values()
        server["listen"] = [f"127.0.0.1:{self.port}"]
        server["automatic_https"] = {"disable_redirects": True}
        Path(folder, "caddy.json").write_text(json.dumps(config))
        log = Path(folder, "log")
        with log.open("w") as errors:
            run = ["caddy", "run", "--config", "caddy.json"]
            self._process = subprocess.Popen(run, cwd=folder, env=environment, stderr=errors)
        deadline = time.monotonic() + PATIENCE
        while not self._has_a_certificate():
            assert self._process.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.02)

    def _has_a_certificate(self):
        root = Path(self._folder.name, "caddy/pki/authorities/local/root.crt")
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)) as line:
            context = ssl.create_default_context(cafile=root)
            context.wrap_socket(line, server_hostname="localhost").close()
            return True
        return False

    def stop(self):
        if self._process:
            self._process.kill()
            self._process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        self._folder.cleanup()
