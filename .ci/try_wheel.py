"""Builds the wheel, installs it away from the checkout and uses it as a player would,
and hosted behind Caddy, in Chromium.

Then it does the same with the last commit, installed from a local git URL.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from html.parser import HTMLParser
from pathlib import Path
from urllib.error import URLError
from urllib.parse import urldefrag, urljoin
from urllib.request import ProxyHandler, build_opener
from zipfile import ZipFile

ROOT = Path(__file__).resolve().parent.parent
PATIENCE = 300  # seconds; only ends a hang


def require(condition: object, complaint: str) -> None:
    if not condition:
        sys.exit(f"The wheel failed its trial: {complaint}")


def run(*command: str | Path) -> str:
    line = " ".join(map(str, command))
    print("$", line, flush=True)
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True, timeout=PATIENCE, check=False)
    require(done.returncode == 0, f"`{line}` exited with {done.returncode}\n{done.stdout}")
    return done.stdout


def install(folder: Path) -> Path:
    # `build` makes the wheel from the source archive, so that is tried too.
    run(sys.executable, "-m", "build", "--quiet", "--outdir", folder / "dist", ROOT)
    (wheel,) = (folder / "dist").glob("*.whl")
    with ZipFile(wheel) as packed:
        for catalogue in ROOT.glob("campaign/**/*.mo"):
            name = catalogue.relative_to(ROOT).as_posix()
            require(name in packed.namelist(), f"{name} is missing")
    run(sys.executable, "-m", "venv", folder / "venv")
    programs = folder / "venv" / "bin"
    pip = [programs / "pip", "install", "--quiet", "--disable-pip-version-check"]
    run(*pip, "--constraint", ROOT / "scripts" / "constraints.txt", wheel)
    return programs / "havenlog"


def install_from_git(havenlog: Path) -> None:
    """In the wheel's place, so that only what is committed is there."""
    pip = havenlog.with_name("pip")
    run(pip, "uninstall", "--quiet", "--yes", "havenlog")
    run(pip, "install", "--quiet", "--disable-pip-version-check", f"git+{ROOT.as_uri()}")


def try_commands(havenlog: Path) -> str:
    """Play, store, show and print a campaign, and return its id."""
    prologue = json.loads(run(havenlog, "simulate", "prologue", "--games", "1", "--json"))
    require(prologue["games"] == 1 and prologue["moves"] > 0, f"no prologue played: {prologue}")

    played = json.loads(
        run(havenlog, "simulate", "campaign", "--until", "january", "--save", "--json")
    )
    require(played["saved"], f"no campaign saved: {played}")
    campaign = str(played["saved"][0])

    shown = json.loads(run(havenlog, "show_campaign", campaign, "--json"))
    require(any(row["month"] == "january" for row in shown["calendar"]), f"no January: {shown}")

    run(havenlog, "print_report", campaign, "out.pdf")
    require(Path("out.pdf").read_bytes().startswith(b"%PDF-"), "the report is not a PDF")

    run(havenlog, "print_report", campaign, "out.pdf", "--lang", "de")
    german = run("env", "LANGUAGE=de", havenlog, "show_campaign", campaign)
    require("Rationierungsstufe" in german, f"no German: {german}")
    return campaign


@contextmanager
def serving(havenlog: Path) -> Iterator[str]:
    command = [havenlog, "start", "--port", "0", "--no-browser"]  # 0 takes any free port
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        watchdog = threading.Timer(PATIENCE, server.kill)
        watchdog.start()
        try:
            address = re.search(r"http://\S+", server.stdout.readline())
            require(address, "`start` printed no address")
            yield address[0]
        finally:
            watchdog.cancel()
            server.terminate()


class Assets(HTMLParser):
    """The stylesheets, scripts, icons and images that a page links."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.links: list[str] = []
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attribute = {"link": "href", "use": "href", "script": "src", "img": "src"}.get(tag, "")
        if link := dict(attrs).get(attribute):
            self.links.append(link)


def fetch(url: str) -> str:
    try:
        with build_opener(ProxyHandler({})).open(url, timeout=PATIENCE) as response:
            return response.read().decode(errors="replace")
    except URLError as error:
        sys.exit(f"The wheel failed its trial: {url}: {error}")


def try_page(site: str, path: str) -> None:
    page = urljoin(site, path)
    waiting = [urljoin(page, link) for link in Assets(fetch(page)).links]
    fetched = set()
    while waiting:
        url = urldefrag(waiting.pop()).url
        if url in fetched or url.startswith("data:"):
            continue
        require(url.startswith(site), f"{path} needs the internet for {url}")
        fetched.add(url)
        body = fetch(url)
        if ".css" in url:
            # A data: URL is matched whole, so that a url() inside it is not followed.
            found = re.findall(r"""url\(\s*(?:"([^"]*)"|'([^']*)'|([^)\s]*))""", body)
            links = ["".join(groups) for groups in found]
            waiting += [urljoin(url, link) for link in links]
    require(any(".css" in url for url in fetched), f"{path} links no stylesheet")
    print(f"Fetched {path} and {len(fetched)} files that it links.", flush=True)


def try_hosted(havenlog: Path) -> None:
    """The journey of a new site, with this program in the place of the checkout."""
    journey = ROOT / "tests/journeys/test_hosted.py"
    pytest = [sys.executable, "-m", "pytest", "--quiet", f"{journey}::test_a_new_site"]
    run("env", f"HAVENLOG_PROGRAM={havenlog}", *pytest)


def try_all(havenlog: Path) -> None:
    campaign = try_commands(havenlog)
    with serving(havenlog) as site:
        try_page(site, "/")
        try_page(site, f"/campaigns/{campaign}/")


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="havenlog-wheel-") as name:
        folder = Path(name)
        for variable in ("PYTHONPATH", "HAVENLOG_URL", "HAVENLOG_DATABASE_URL"):
            os.environ.pop(variable, None)
        os.environ["HAVENLOG_DATA_DIR"] = str(folder / "data")
        os.chdir(folder)
        havenlog = install(folder)
        try_all(havenlog)
        try_hosted(havenlog)
        if (ROOT / ".git").exists():
            install_from_git(havenlog)
            try_all(havenlog)
        else:
            print("This is no git checkout, so a git URL was not tried.")
    print("The wheel works.")


if __name__ == "__main__":
    main()
