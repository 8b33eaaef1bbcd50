"""Whatever comes back, a form stays as it was typed, and only for the person who typed it."""

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from campaign.live import pulse
from campaign.models import Note
from campaign.season2 import starting
from tests.campaign.people.accounts.signing import PASSWORD, account
from tests.campaign.people.joining.joining import link_to
from tests.campaign.season2.browsing.conftest import crewed, empty  # noqa: F401
from tests.campaign.season2.browsing.visiting import url
from tests.campaign.ui.test_portraits import red_beside_blue, saved

NGINX = "<html><body><h1>413 Request Entity Too Large</h1></body></html>"


def sign_in(page, name):
    page.goto("/account/sign-in/")
    page.get_by_label("Account name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("link", name=f"Your account: {name}")).to_be_visible()
    return page


def type_a_note(page, campaign):
    page.goto(url("new-note", campaign))
    page.get_by_label("Note", exact=True).fill("Build early")
    photo = saved(red_beside_blue()).getvalue()
    page.get_by_label("Photo").set_input_files(
        {"name": "a.png", "mimeType": "image/png", "buffer": photo}
    )


def save(page):
    page.get_by_role("button", name="Save").click()


def saves_whole(page):
    expect(page.get_by_label("Note", exact=True)).to_have_value("Build early")
    save(page)
    expect(page.locator(".slip")).to_contain_text("Build early")
    assert Note.objects.get().photo_id


def sign_in_again(page, password=PASSWORD):
    cover = page.get_by_role("dialog", name="Sign in again as alex")
    cover.get_by_label("Password").fill(password)
    cover.get_by_role("button", name="Sign in").click()
    return cover


@pytest.fixture
def host(page, settings):
    settings.LAN = settings.HOSTED = True

    def host(campaign):
        campaign.owner = account("alex")
        campaign.save(update_fields=("owner",))
        sign_in(page, "alex")
        return campaign

    return host


def test_signing_in_again_returns_to_the_form(page, host, crewed):  # noqa: F811
    type_a_note(page, host(crewed))
    page.context.clear_cookies()
    save(page)
    expect(sign_in_again(page, "wrong").get_by_role("alert")).to_contain_text("do not go together")
    expect(sign_in_again(page)).to_have_count(0)
    saves_whole(page)


def test_a_form_is_kept_from_whoever_else_signs_in(page, host, crewed):  # noqa: F811
    type_a_note(page, host(crewed))
    account("sam")
    Session.objects.all().delete()
    other = sign_in(page.context.new_page(), "sam")
    other.goto(link_to(crewed))
    other.get_by_label("Your name").fill("Sam")
    other.get_by_role("button", name="Come aboard").click()
    other.wait_for_url("**/campaigns/**")
    other.goto(url("new-note", crewed))
    expect(other.get_by_label("Note", exact=True)).to_have_value("")

    cover = page.get_by_role("dialog", name="Sign in again as alex")
    page.evaluate("document.forms[0].requestSubmit()")  # even if it is covered by now
    expect(cover).to_be_visible()
    for _press in range(3):
        page.keyboard.press("Escape")
    expect(cover).to_be_visible()
    assert not Note.objects.exists()

    Session.objects.all().delete()
    sign_in(other, "alex")  # which changes the CSRF token too
    expect(cover).to_have_count(0)
    saves_whole(page)


def test_going_back_shows_no_draft_to_the_next_person(page, host, crewed):  # noqa: F811
    type_a_note(page, host(crewed))
    visited = page.evaluate("history.length")
    crewed.members.create(name="Sam", device=f"account-{account('sam').pk}")
    page.get_by_role("link", name="Your account: alex").click()
    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_text("You are signed out on this device.")).to_be_visible()
    sign_in(page, "sam")
    page.evaluate("steps => history.go(steps - history.length)", visited)
    page.wait_for_url("**/notes/new/")
    expect(page.get_by_role("link", name="Your account: sam")).to_be_visible()
    expect(page.get_by_label("Note", exact=True)).to_have_value("")


def test_no_reply_replaces_a_form(page, crewed, faults):  # noqa: F811
    type_a_note(page, crewed)
    replies = [
        (413, NGINX, "Choose a smaller file"),
        (500, "Oops", "did not answer"),
        (200, "<html><body>Welcome to our hotel</body></html>", "did not answer"),
        (None, "", "did not answer"),  # a proxy that hangs up on every upload
    ]
    for status, body, said in replies:

        def answer(route, _request, status=status, body=body):
            return route.fulfill(status=status, body=body) if status else route.abort()

        page.route("**/notes/new/", answer)
        save(page)
        expect(page.locator("#request-failed")).to_contain_text(said)
        expect(page.locator("#request-failed")).to_contain_text("still on this page")
        expect(page.locator("#request-failed")).to_be_visible()
        page.unroute_all(behavior="wait")
    saves_whole(page)
    assert [fault[:3] for fault in faults] == ["500"]
    faults.clear()


def test_a_guest_who_is_shut_out_keeps_their_text(phone, crewed, settings):  # noqa: F811
    settings.LAN = True
    phone.goto(link_to(crewed))
    phone.get_by_label("Your name").fill("Sam")
    phone.get_by_role("button", name="Come aboard").click()
    phone.wait_for_url("**/campaigns/**")
    type_a_note(phone, crewed)
    crewed.members.update(revoked=True)
    pulse.mark_changed(crewed.pk)
    save(phone)
    expect(phone.locator("#request-failed")).to_contain_text("You need an invitation.")
    crewed.members.update(revoked=False)
    saves_whole(phone)


def test_the_table_and_its_chat_outlast_a_sign_in(page, host):
    campaign = host(starting.try_the_prologue(secret="typed"))
    campaign.members.create(name="Sam", device=f"account-{account('sam').pk}")
    page.goto(url("table", campaign))
    page.locator("#chat-toggle").click()
    message = page.get_by_label("Message", exact=True)
    message.fill("Lagos next")
    page.route("**/play/move/", lambda route: route.fulfill(status=413, body=NGINX), times=1)
    page.locator("#action-make-supplies").click()
    expect(page.locator("#request-failed")).to_be_visible()

    Session.objects.all().delete()
    page.get_by_role("button", name="Send").click()
    expect(sign_in_again(page)).to_have_count(0)
    expect(message).to_have_value("Lagos next")
    page.locator("#action-make-supplies").click()
    expect(page.locator("#table")).to_have_attribute("data-revision", str(campaign.revision + 1))

    Session.objects.all().delete()
    sign_in(page, "sam").goto(url("table", campaign))
    expect(page.locator("#chat")).to_be_visible()
    expect(message).to_have_value("")
