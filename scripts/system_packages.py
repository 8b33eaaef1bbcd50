"""Finds Pango, Chromium, Caddy and PostgreSQL, and installs them where that needs no password."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

MAC_BROWSERS = [
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
]
BROWSERS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", *MAC_BROWSERS]

INSTALL = {
    "apt-get": [["apt-get", "update", "-qq"], ["apt-get", "install", "-y", "-qq"]],
    "dnf": [["dnf", "install", "-y"]],
    "pacman": [["pacman", "-S", "--needed", "--noconfirm"]],
    "brew": [["brew", "install"]],
}
PACKAGES = {
    "Pango": {
        "apt-get": ["libpango-1.0-0", "libpangoft2-1.0-0", "libharfbuzz-subset0"],
        "dnf": ["pango"],
        "pacman": ["pango"],
        "brew": ["pango"],
    },
    "Chromium": {
        "apt-get": ["chromium"],
        "dnf": ["chromium"],
        "pacman": ["chromium"],
        "brew": ["google-chrome"],
    },
    "Caddy": {manager: ["caddy"] for manager in INSTALL},
    "PostgreSQL": {
        "apt-get": ["postgresql"],
        "dnf": ["postgresql-server"],
        "pacman": ["postgresql"],
        "brew": ["postgresql"],
    },
}

# The tests are a third quicker with it, but not every system that has apt has it.
LIGHT_CHROMIUM = "chromium-headless-shell"


def postgres_folder() -> Path | None:
    """Where the server's programs are. Debian keeps them off the PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=""
    )
    return Path(found).resolve().parent if found else None


def is_present(name: str, python: Path) -> bool:
    if name == "PostgreSQL":
        return postgres_folder() is not None
    if name == "Caddy":
        return shutil.which("caddy") is not None
    if name == "Chromium":
        return any(map(shutil.which, BROWSERS))
    # Only WeasyPrint knows where it looks, and which libraries it needs beside Pango.
    script = (
        "from campaign.server import environment\n"
        "environment.find_mac_libraries()\n"
        "import weasyprint"
    )
    trial = subprocess.run([python, "-c", script], capture_output=True, check=False)
    return trial.returncode == 0


def ensure(names: list[str], python: Path) -> bool:
    """Install what is missing, or print the line that would. True when all is present."""
    missing = [name for name in names if not is_present(name, python)]
    if not missing:
        return True
    wanted = " and ".join(missing)
    manager = next(filter(shutil.which, INSTALL), None)
    if manager is None:
        print(f"Please install {wanted} with your system's package manager.", file=sys.stderr)
        return False

    *steps, install = INSTALL[manager]
    steps.append(install + [package for name in missing for package in PACKAGES[name][manager]])
    if manager == "apt-get" and "Caddy" in missing and Path("/run/systemd/system").exists():
        # Debian starts it as a web server on port 80, and the tests need only the program.
        steps.append(["systemctl", "disable", "--now", "caddy"])
    sudo = [] if manager == "brew" or os.geteuid() == 0 else ["sudo"]
    if not sudo or _sudo_needs_no_password():
        print(f"Installing {wanted}…", flush=True)
        unattended = ["env", "DEBIAN_FRONTEND=noninteractive"]
        extra = [[*install, LIGHT_CHROMIUM]] * (manager == "apt-get" and "Chromium" in missing)
        for step in steps + extra:
            subprocess.run(sudo + unattended + step, stdin=subprocess.DEVNULL, check=False)
        if all(is_present(name, python) for name in missing):
            return True
    line = " && ".join(shlex.join(sudo + step) for step in steps)
    print(f"To install {wanted}, run:\n\n    {line}\n", file=sys.stderr)
    return False


def _sudo_needs_no_password() -> bool:
    if not shutil.which("sudo"):
        return False
    return subprocess.run(["sudo", "-n", "true"], capture_output=True, check=False).returncode == 0
