"""Gets a clone ready for the Makefile: `prepare.py run`, `tools` or `test`.

It uses the standard library only, and installs again only when the requirements change.
"""

import hashlib
import shutil
import subprocess
import sys
from pathlib import Path

import system_packages

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / "bin" / "python"
CONSTRAINTS = ROOT / "scripts" / "constraints.txt"


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, capture_output=True, check=False).returncode == 0
    except OSError:
        return False


def create_venv() -> None:
    # A .venv left by a Python that has since been removed or upgraded is made anew.
    if succeeds(PYTHON, "-c", "import pip, sys; sys.exit(sys.version_info < (3, 11))"):
        return
    if not succeeds(sys.executable, "-c", "import ensurepip, venv"):
        package = "python{}.{}-venv".format(*sys.version_info)
        sys.exit(
            "This Python came without its venv and ensurepip modules. On Debian or Ubuntu, run:\n"
            f"\n    sudo apt-get install {package}\n"
        )
    print("Creating .venv…", flush=True)
    if subprocess.run([sys.executable, "-m", "venv", "--clear", VENV], check=False).returncode:
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("Could not create .venv: see the message above.")


def install(*, tools: bool) -> None:
    # The path counts because an editable install points at it.
    wanted = (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes() + bytes(ROOT)
    digest = hashlib.sha256(wanted).hexdigest()
    stamps = [VENV / "installed-run", *([VENV / "installed-tools"] if tools else [])]
    if all(stamp.exists() and stamp.read_text() == digest for stamp in stamps):
        return
    print("Installing Python packages. This takes a minute or two, once…", flush=True)
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    project = ["--constraint", CONSTRAINTS, "--editable", ".[dev]" if tools else "."]
    if subprocess.run([*pip, *project], cwd=ROOT, check=False).returncode:
        sys.exit("Could not install the Python packages. Check your connection and try again.")
    for stamp in stamps:
        stamp.write_text(digest)


def main(purpose: str) -> None:
    create_venv()
    install(tools=purpose != "run")
    if purpose == "run" and not system_packages.ensure(["Pango"], PYTHON):
        print("Going on without Pango: print reports from your browser.", file=sys.stderr)
    if purpose == "test" and not system_packages.ensure(["Pango", "Chromium", "Caddy"], PYTHON):
        sys.exit("The tests need Pango, Chromium and Caddy.")


if __name__ == "__main__":
    main(sys.argv[1])
