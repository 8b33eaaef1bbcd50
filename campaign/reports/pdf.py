"""HTML to PDF. WeasyPrint is imported late, as it needs Pango and the site must run without."""

import base64
import io
import mimetypes
import re
import shutil
import sys
import threading
from contextlib import redirect_stdout
from pathlib import Path
from types import ModuleType
from typing import Any
from urllib.parse import unquote

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.exceptions import SuspiciousFileOperation
from django.urls import reverse
from django.utils.translation import gettext as _

from campaign.jobs.work import report_progress
from campaign.models import Campaign

# Stands for the site, so that one template serves the browser and the PDF. It is never called.
SITE = "https://havenlog.invalid"
_PICTURE = re.compile(r'src="data:image/jpeg;base64,([^"]*)"')

_INSTALL_LINES = {
    "apt-get": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "sudo dnf install pango",
    "pacman": "sudo pacman -S pango",
}
_WINDOWS_LINE = (
    r"winget install MSYS2.MSYS2; "
    r'C:\msys64\usr\bin\bash -lc "pacman -S --noconfirm mingw-w64-ucrt-x86_64-pango"'
)
_IMPORTING = threading.Lock()


class PangoMissingError(Exception):
    """This computer lacks the library that WeasyPrint sets text with."""


def install_line() -> str:
    """The command that installs Pango on this computer."""
    if sys.platform == "win32":
        return _WINDOWS_LINE
    if sys.platform == "darwin":
        return "brew install pango"
    return _INSTALL_LINES[next(filter(shutil.which, _INSTALL_LINES), "apt-get")]


def available() -> bool:
    try:
        _weasyprint()
    except PangoMissingError:
        return False
    return True


def render(html: str, campaign: Campaign) -> bytes:
    weasyprint = _weasyprint()
    pictures: dict[str, tuple[bytes, str]] = {}

    def set_aside(found: re.Match[str]) -> str:
        """Megabytes of maps would slow the HTML parser down."""
        url = f"{SITE}/pictures/{len(pictures)}"
        pictures[url] = base64.b64decode(found[1]), "image/jpeg"
        return f'src="{url}"'

    html = _PICTURE.sub(set_aside, html)

    class Fetcher(weasyprint.URLFetcher):  # type: ignore[name-defined, misc]
        def fetch(self, url: str, headers: object = None) -> Any:
            body, content_type = pictures.get(url) or asset(url, campaign)
            return weasyprint.urls.URLFetcherResponse(url, body, {"Content-Type": content_type})

    report_progress(_("Laying out the pages…"))
    document = weasyprint.HTML(string=html, base_url=f"{SITE}/", url_fetcher=Fetcher())
    return bytes(document.write_pdf(pdf_tags=True))


def asset(url: str, campaign: Campaign) -> tuple[bytes, str]:
    """A bundled file or one of this campaign's photos, with its type. Nothing else is read."""
    static = f"{SITE}{settings.STATIC_URL}"
    if url.startswith(static):
        try:
            found = finders.find(unquote(url.removeprefix(static)))
        except SuspiciousFileOperation:
            found = None
        if found and (path := Path(found)).is_file():
            # Not the system's own table, which on Windows may call CSS plain text.
            content_type = mimetypes.MimeTypes().guess_type(path.name)[0]
            return path.read_bytes(), content_type or "application/octet-stream"
    for photo in campaign.photos.defer("jpeg"):
        if url == SITE + reverse("photo", args=(campaign.pk, photo.pk)):
            return bytes(photo.jpeg), "image/jpeg"
    raise PermissionError(f"A report may not load {url}")


def _weasyprint() -> ModuleType:
    try:
        # It prints a page of advice before it fails.
        with _IMPORTING, redirect_stdout(io.StringIO()):
            import weasyprint
    except OSError as error:
        raise PangoMissingError from error
    module: ModuleType = weasyprint
    return module
