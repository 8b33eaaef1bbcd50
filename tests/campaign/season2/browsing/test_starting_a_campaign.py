import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from campaign.models import Campaign, Photo
from tests.campaign.season2.browsing.visiting import Page, picture, url, visit

pytestmark = pytest.mark.django_db

NAMES = {"name": "Thursdays", "haven-north": "Ash", "haven-strait": "Elm", "haven-equator": "Oak"}


def new_campaign_form(client):
    return Page(client.get(reverse("new-campaign"))).values | NAMES


def test_a_newcomer_is_offered_three_ways_in(client):
    text = Page(client.get("/")).text
    for way in ("Try the prologue", "Start a campaign", "Add the sample campaign"):
        assert way in text


def test_a_double_tap_on_try_the_prologue_makes_one_game(client):
    form = Page(client.get("/")).values
    replies = [client.post(reverse("try-prologue"), form) for _tap in range(2)]
    campaign = Campaign.objects.get()
    assert [reply.url for reply in replies] == [url("table", campaign)] * 2
    assert "Prologue First voyage A game is under way" in Page(client.get("/")).text


def test_a_double_tap_makes_one_campaign_and_a_fresh_form_makes_another(client):
    form = new_campaign_form(client)
    replies = [client.post(reverse("new-campaign"), form) for _tap in range(2)]
    campaign = Campaign.objects.get()
    assert [reply.url for reply in replies] == [url("new-character", campaign)] * 2
    assert campaign.locations.get(key="haven-strait").name == "Elm"
    assert form["token"] not in campaign.secret
    client.post(reverse("new-campaign"), new_campaign_form(client))
    assert Campaign.objects.count() == 2


@pytest.mark.parametrize(
    ("field", "typed", "message"),
    [
        ("name", "  ", "Type a name."),
        ("name", "x" * 61, "up to 60 letters. This has 61."),
        ("haven-north", "x" * 25, "up to 24 letters. This has 25."),
    ],
)
def test_a_bad_name_makes_no_campaign_and_keeps_the_rest(client, field, typed, message):
    form = new_campaign_form(client) | {field: typed}
    page = Page(client.post(reverse("new-campaign"), form))
    assert message in page.text
    assert (page.values[field], page.values["haven-equator"]) == (typed, "Oak")
    assert not Campaign.objects.exists()


def test_typing_only_names_makes_five_different_characters(client, empty):
    for name in "ABCDE":
        form = visit(client, "new-character", empty).values | {"name": name}
        reply = client.post(url("new-character", empty), form, follow=True)
    assert reply.redirect_chain[-1][0] == url("overview", empty)
    crew = list(empty.characters.all())
    assert [each.name for each in crew] == list("ABCDE")
    assert len({each.job for each in crew}) == len({each.preset for each in crew}) == 5


def test_a_double_tap_makes_one_character(client, empty):
    form = visit(client, "new-character", empty).values | {"name": "Ada", "age": "36"}
    assert [client.post(url("new-character", empty), form).status_code for _ in "12"] == [302] * 2
    assert list(empty.characters.values_list("name", "age")) == [("Ada", 36)]


def test_a_job_taken_on_another_phone_is_refused_and_the_picture_is_kept(client, empty):
    form = visit(client, "new-character", empty).values
    client.post(url("new-character", empty), form | {"name": "Ada"})
    late = form | {"name": "Bo", "portrait": "photo", "portrait_photo": picture()}
    page = Page(client.post(url("new-character", empty), late))
    assert "That job has just been taken" in page.text
    assert (empty.characters.count(), Photo.objects.count()) == (1, 0)
    client.post(url("new-character", empty), page.values | {"job": "farmer"})
    assert empty.characters.get(name="Bo").photo is not None


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"name": ""}, "Type a name."),
        ({"age": "0"}, "a whole number from 1 to 120"),
        ({"age": "121"}, "a whole number from 1 to 120"),
        ({"age": "old"}, "a whole number from 1 to 120"),
        ({"home": "london"}, "Choose one of your havens."),
        ({"portrait": "photo"}, "Choose a portrait"),
    ],
)
def test_bad_input_makes_no_character(client, empty, typed, message):
    form = visit(client, "new-character", empty).values | {"name": "Ada", "job": "farmer"} | typed
    page = Page(client.post(url("new-character", empty), form))
    assert message in page.text
    assert [page.values[key] for key in ("name", "age", "job")] == [
        form[key] for key in ("name", "age", "job")
    ]
    assert not empty.characters.exists()


def test_a_file_that_is_no_picture_is_refused(client, empty):
    form = visit(client, "new-character", empty).values | {"name": "Ada", "portrait": "photo"}
    form["portrait_photo"] = SimpleUploadedFile("notes.jpg", b"shopping list")
    assert "not a picture" in Page(client.post(url("new-character", empty), form)).text
    assert not empty.characters.exists()
