"""The journeys are only as good as the fixtures that watch them."""

import pytest
from django.http import HttpResponse
from django.urls import path

INLINE = "<style>p { color: red }</style><script>document.title = 'ran'</script><p style='top: 0'>"
urlpatterns = [
    path("throws/", lambda request: HttpResponse('<script src="/throws.js"></script>')),
    path("throws.js", lambda request: HttpResponse("throw new Error('adrift')", "text/javascript")),
    path("inline/", lambda request: HttpResponse(INLINE)),
    path("status/<int:code>/", lambda request, code: HttpResponse("A reply", status=code)),
]
pytestmark = pytest.mark.urls(__name__)


def test_script_errors_and_server_errors_are_faults_but_refusals_are_not(page, faults):
    for address in ["/status/422/", "/throws/", "/status/500/"]:
        page.goto(address)
    script, server = faults
    assert "adrift" in script
    assert server.startswith("500 from GET")
    faults.clear()


def test_inline_scripts_and_styles_are_blocked_and_are_faults(page, faults):
    page.goto("/inline/")
    assert page.title() == ""
    assert ["Content Security Policy" in fault for fault in faults] == [True] * 3
    faults.clear()


def test_the_phone_is_narrow_and_has_a_touch_screen(phone):
    phone.goto("/status/200/")
    assert phone.evaluate("[screen.width, navigator.maxTouchPoints > 0]") == [360, True]
