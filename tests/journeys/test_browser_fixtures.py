"""The journeys are only as good as the fixtures that watch them."""

import pytest
from django.http import HttpResponse
from django.urls import path

urlpatterns = [
    path("throws/", lambda request: HttpResponse("<script>throw new Error('adrift')</script>")),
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


def test_the_phone_is_narrow_and_has_a_touch_screen(phone):
    phone.goto("/status/200/")
    assert phone.evaluate("[screen.width, navigator.maxTouchPoints > 0]") == [360, True]
