"""Crawls all that a campaign shows, at several stages, for any name that it has not opened."""

import re
from html import unescape
from io import BytesIO

import pytest
from django.conf import settings
from pypdf import PdfReader

from campaign.reports import pdf
from campaign.season2 import starting
from campaign.season2.storage import snapshots
from campaign.timeline import writer
from rules import season2
from rules.season2.catalogue import PLACES
from rules.season2.hooks import FEATURES
from tests.journeys.clicking import sample_recording

UNSECRET_KINDS = ("word", "month", "colour", "window", "ending", "status")
# Sealed names that are everyday words too: the rules page's search box, the rulebook's own
# name for a population of 0, the score that the rulebook announces, and a package's number.
EVERYDAY = {"Search", "Forsaken", "The final score", "Package 6"}
LINKS = re.compile(r'(?:href|src|hx-get)="(/[^"#]*)')
EXPLAINED = re.compile(r'data-explain="([^"]+)"|data-place="([^"]+)"')
REPLAY_EXPLAINS = re.compile(r'data-explain-url="([^"]+)"')


def sealed_names(world):
    terms = (f for f in FEATURES.values() if f.kind not in UNSECRET_KINDS)
    every = {f.name: f.id for f in terms if f.id not in world.known and f.kind != "frequency"}
    every |= {p.name: p.id for p in PLACES.values() if p.id not in world.population}
    open_names = {FEATURES[id].name for id in world.known} | {
        PLACES[id].name for id in (*world.population, *world.listed("razed"))
    }
    names = set(every) - open_names
    # Ids show in markup. Only those of several words are unmistakable.
    ids = {every[name] for name in names if "-" in every[name] or every[name] in PLACES}
    return (names - EVERYDAY) | ids, open_names


def spoilers_in(text, sealed, open_names):
    suspects = [name for name in sealed if name in text]
    for name in sorted(open_names, key=len, reverse=True):  # "Scout" may be part of an open name
        if any(each in name for each in suspects):
            text = text.replace(name, "")
    return sorted(n for n in suspects if re.search(rf"(?<![\w-]){re.escape(n)}(?![\w-])", text))


def text_of(reply):
    content = b"".join(reply.streaming_content) if reply.streaming else reply.content
    if content.startswith(b"%PDF"):
        return " ".join(page.extract_text() for page in PdfReader(BytesIO(content)).pages)
    return unescape(content.decode(errors="ignore"))


def crawl(client, campaign):
    """The text of every page, fragment and PDF that links lead to."""
    base = f"/campaigns/{campaign.pk}/"
    seen, waiting = {}, ["/", base, f"{base}play/"]
    while waiting:
        url = waiting.pop()
        if url in seen or url.startswith("/static/"):
            continue
        reply = client.get(url, follow=True)
        assert reply.status_code in (200, 204, 405), (url, reply.status_code)
        seen[url] = text = text_of(reply) if reply.status_code == 200 else ""
        waiting += [re.sub(r"[?&]next=[^&]*", "", link) for link in LINKS.findall(text)]
        replayed = REPLAY_EXPLAINS.search(text)
        explains = replayed[1] if replayed else f"{base}explain/"
        # Of the replays, the first game's will do for these.
        if not replayed or "/replay/1/0/" in explains:
            for query, place in EXPLAINED.findall(text):
                waiting.append(f"{explains}?{query or f'place={place}'}")
    return seen


def check(client, campaign):
    world = snapshots.world_of(campaign)
    sealed, open_names = sealed_names(world)
    pages = crawl(client, campaign)
    assert any("/reports/pdf/" in url for url in pages)
    assert any("explain/?place=" in url for url in pages)
    assert any("/replay/1/0/explain/" in url for url in pages) == bool(world.games_begun)
    found = {url: spoilers_in(text, sealed, open_names) for url, text in pages.items()}
    assert {url: names for url, names in found.items() if names} == {}
    for id in sorted(sealed & {*FEATURES, *PLACES})[::10]:
        for subject in ("term", "place"):
            assert (
                client.get(f"/campaigns/{campaign.pk}/explain/?{subject}={id}").status_code == 404
            )


@pytest.mark.django_db
@pytest.mark.sweep
def test_no_page_names_what_the_campaign_has_not_opened(client, monkeypatch):
    recorded = sample_recording()
    campaign = writer.create("Crawled", secret=recorded.secret)
    reveals = (reveal for move in recorded.moves for reveal in move.reveals)
    moves = [move.input for move in recorded.moves]
    starts = [at for at, move in enumerate(moves) if isinstance(move, season2.StartGame)]
    # A new box, inside the prologue, between January and February, and inside two later games.
    stages = [starts[0], starts[0] + 15, starts[2], starts[5] + 25, starts[10] + 25]
    for done, stop in zip([0, *stages], stages, strict=False):
        writer.play_all(campaign, moves[done:stop], dealer=lambda *_: next(reveals))
        starting.give_ready_made_names(campaign)
        with monkeypatch.context() as patch:
            # Printing is slow, and adds no word. So most stages read all that is sent to print.
            if stop != starts[2]:
                patch.setattr(pdf, "render", lambda html, _campaign: html.encode())
            check(client, campaign)


def test_the_crawl_would_notice():
    sealed, open_names = sealed_names(season2.new_campaign().world)
    page = '<p data-explain="term=supply-line">Build Shelter in Chicago, not London</p>'
    assert spoilers_in(page, sealed, open_names) == [
        "Build Shelter",
        "Chicago",
        "Shelter",
        "supply-line",
    ]


def public_files():
    root = settings.ASSETS_DIR
    docs = (path for path in root.glob("docs/*.md") if path.name != "spoilers.md")
    code = (path for folder in ("rules", "campaign") for path in root.glob(f"{folder}/**/*.py"))
    return [
        path
        for path in (root / "README.md", *docs, *code, *root.glob("templates/**/*.html"))
        # The classic game has cities and cards of the same names, and none of them is sealed.
        if not re.search(r"\blegacy/|\bclassic", path.relative_to(root).as_posix())
    ]


def test_static_files_name_nothing_from_the_game():
    sealed, _open = sealed_names(season2.new_campaign().world)
    printed = {place.name for place in PLACES.values()}
    printed |= {f.name for f in FEATURES.values() if f.kind in ("job", "event", "scar", "ability")}
    files = [
        p for p in settings.ASSETS_DIR.glob("static/**/*") if p.suffix in (".css", ".js", ".svg")
    ]
    found = {p.name: spoilers_in(f"{p.name} {p.read_text()}", sealed | printed, ()) for p in files}
    assert len(found) > 20
    assert {name: names for name, names in found.items() if names} == {}


def test_docs_and_code_keep_sealed_names_to_their_own_folders():
    sealed, open_names = sealed_names(season2.new_campaign().world)
    found = {str(p): spoilers_in(p.read_text(), sealed, open_names) for p in public_files()}
    assert {name: names for name, names in found.items() if names} == {}
