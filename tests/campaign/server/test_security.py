import re
from base64 import b64encode
from hashlib import sha256

import pytest
from django.http import HttpResponse
from django.urls import reverse

from campaign.live import security
from campaign.timeline import writer

pytestmark = pytest.mark.django_db


def source(style):
    return f"'sha256-{b64encode(sha256(style.encode()).digest()).decode()}'"


def test_the_paper_maps_styles_are_let_through_and_no_others(client, rf):
    reply = client.get(reverse("report-preview", args=(writer.create("Ours").pk,)))
    styles = set(re.findall(r"<style>(.*?)</style>", reply.text))
    assert styles
    assert all(source(style) in reply["Content-Security-Policy"] for style in styles)

    smuggling = security.content_policy(lambda request: HttpResponse("<style>p {}</style>"))
    assert source("p {}") not in smuggling(rf.get("/"))["Content-Security-Policy"]


@pytest.mark.parametrize("address", ["/move/a%00b/", "/?q=a%00b"])
def test_a_nul_in_an_address_is_refused(client, address):
    assert client.get(address).status_code == 400


def test_a_nul_in_a_cookie_makes_a_stranger(client, settings):
    settings.LAN = True
    assert (
        client.get("/", headers={"Cookie": r'havenlog_session="abcdefgh\000"'}).status_code == 403
    )


def test_a_nul_in_a_name_does_not_sign_in(client, settings):
    settings.LAN = True
    reply = client.post(reverse("sign-in"), {"username": "a\0b", "password": "a\0b"})
    assert "Null characters" in reply.text


@pytest.mark.parametrize("lan", [False, True])
@pytest.mark.parametrize(
    "sign",
    [
        {"SERVER_PROTOCOL": "HTTP/1.0"},
        {"HTTP_X_FORWARDED_FOR": "127.0.0.9"},
        {"HTTP_X_FORWARDED_PROTO": "https", "HTTP_HOST": "log.example.org"},
        {"HTTP_FORWARDED": "for=127.0.0.9"},
        {"HTTP_X_REAL_IP": "127.0.0.9"},
        {"HTTP_VIA": "1.1 proxy"},
    ],
)
def test_a_proxy_is_refused_unless_the_site_is_hosted(client, settings, sign, lan):
    settings.LAN = lan
    for address in ("/", reverse("download-backup", args=(writer.create("Thursdays").pk,))):
        reply = client.get(address, **sign)
        assert reply.status_code == 403
        assert "HAVENLOG_URL=" in reply.text
        assert "Thursdays" not in reply.text
    assert 'lang="de"' in client.get("/", HTTP_ACCEPT_LANGUAGE="de", **sign).text
