"""Replies are compressed, and static files are fetched once."""

import gzip
import re

import pytest
from django.templatetags.static import static

from campaign.server.static_files import digest

GZIP = {"Accept-Encoding": "gzip"}

pytestmark = pytest.mark.django_db


def test_a_pages_files_are_compressed_and_kept_for_good(client):
    page = gzip.decompress(client.get("/", headers=GZIP).content).decode()
    files = re.findall(r'"(/static/[^"]+\.(?:css|js|svg))"', page)
    assert len(files) > 10
    for address in files:
        assert re.match(r"/static/[0-9a-f]{10}/", address)
        reply = client.get(address, headers=GZIP)
        assert "immutable" in reply["Cache-Control"]
        assert gzip.decompress(reply.getvalue()) == client.get(address).getvalue()


def test_any_change_to_a_file_changes_the_address(tmp_path):
    (tmp_path / "css").mkdir()
    file, seen = tmp_path / "css" / "a.css", set()
    for text in ("red", "tan", "red"):
        file.write_text(text)
        seen.add(digest(tmp_path))
    assert len(seen) == 2
    file.rename(tmp_path / "a.css")
    assert digest(tmp_path) not in seen


@pytest.mark.parametrize(
    ("address", "headers"),
    [
        (static("logo.png"), {}),
        (static("css/base.css"), {"Range": "bytes=0-999"}),
        ("/", {"Sec-Fetch-Site": "cross-site"}),
        ("/", {"Sec-Fetch-Site": "same-site"}),
    ],
    ids=["a picture", "a range", "from another site", "from a neighbouring site"],
)
def test_some_replies_are_not_compressed(client, address, headers):
    reply = client.get(address, headers=GZIP | headers)
    assert reply.getvalue()
    assert "Content-Encoding" not in reply
