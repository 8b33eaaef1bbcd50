import datetime

import pytest

from campaign.models import Photo
from campaign.timeline import writer
from tests.campaign.season2.browsing.visiting import Page, lose_a_game, picture, url, visit


@pytest.fixture
def edit(client, crewed):
    def post(form, query=""):
        return client.post(url("edit-character", crewed, "c1") + query, form)

    return post


@pytest.fixture
def opened(client, crewed):
    return visit(client, "edit-character", crewed, "c1").values


def test_edits_of_different_fields_both_persist(crewed, edit, opened):
    edit(opened | {"name": "Ada"})
    edit(opened | {"age": "70"})
    assert crewed.characters.values_list("name", "age").get(key="c1") == ("Ada", 70)


def test_two_edits_of_one_field_show_a_conflict_and_saving_again_settles_it(crewed, edit, opened):
    edit(opened | {"name": "Ada", "age": "70"})
    page = Page(edit(opened | {"name": "Bo"}))
    assert "Meanwhile this was changed to “Ada”" in page.text
    assert crewed.characters.get(key="c1").name == "Ada"
    edit(page.values)
    assert crewed.characters.values_list("name", "age").get(key="c1") == ("Bo", 70)


def test_a_double_tap_is_no_conflict(edit, opened):
    for _tap in range(2):
        upload = {"name": "Ada", "portrait": "photo", "portrait_photo": picture()}
        assert edit(opened | upload).status_code == 302
    assert Photo.objects.count() == 1


@pytest.mark.parametrize("seen", ["", "{", "[1]", "null", '{"name": []}'])
def test_a_mangled_form_is_no_crash(edit, opened, seen):
    assert edit(opened | {"name": "Ada", "seen": seen}).status_code in (200, 302)


def test_a_photo_is_private_survives_a_rename_and_goes_when_replaced(client, crewed, edit, opened):
    edit(opened | {"portrait": "photo", "portrait_photo": picture()})
    photo = Photo.objects.get()
    reply = client.get(url("photo", crewed, photo.pk))
    assert (reply["Content-Type"], reply.content) == ("image/jpeg", photo.jpeg)
    assert "private" in reply["Cache-Control"]
    assert client.get(url("photo", writer.create("Another"), photo.pk)).status_code == 404

    form = visit(client, "edit-character", crewed, "c1").values
    edit(form | {"name": "Ada"})
    assert crewed.characters.get(name="Ada").photo == photo
    edit(form | {"portrait": "oilskin"})
    assert not Photo.objects.exists()


def test_two_new_portraits_conflict(edit, opened):
    edit(opened | {"portrait": "oilskin"})
    assert "the portrait was changed" in Page(edit(opened | {"portrait": "curls"})).text


@pytest.mark.parametrize("target", ["https://example.com/", "//example.com/", "overview"])
def test_next_leads_only_to_a_page_of_this_site(crewed, edit, opened, target):
    assert edit(opened, "?next=/campaigns/1/play/").url == "/campaigns/1/play/"
    assert edit(opened, f"?next={target}").url == url("characters", crewed)


def test_havens_are_renamed_one_by_one(client, crewed):
    form = visit(client, "edit-havens", crewed).values
    client.post(url("edit-havens", crewed), form | {"haven-north": "Ash"})
    client.post(url("edit-havens", crewed), form | {"haven-strait": "Elm"})
    clash = client.post(url("edit-havens", crewed), form | {"haven-north": "Oak"})
    assert "changed to “Ash”" in Page(clash).text
    names = crewed.locations.exclude(name="").values_list("name", flat=True)
    assert list(names) == ["Ash", "Elm", "Halcyon"]


def test_the_overview_invites_naming_whatever_has_no_name(client, crewed):
    assert "without a name" not in visit(client, "overview", crewed).text
    crewed.characters.filter(job="farmer").update(name="")
    crewed.locations.filter(key="haven-north").update(name="")
    assert "Still without a name: Farmer A haven" in visit(client, "overview", crewed).text


def test_a_games_date_and_players_can_be_corrected(client, crewed):
    lose_a_game(crewed, prologue=True)
    form, address = visit(client, "edit-game", crewed, 1).values, url("edit-game", crewed, 1)
    assert "valid date" in Page(client.post(address, form | {"date": "2024-02-30"})).text
    client.post(address, form | {"date": "2024-02-29"})
    client.post(address, form | {"player_1": "Robin"})
    game = crewed.games.get()
    assert (game.date, game.players) == (datetime.date(2024, 2, 29), ["Alex", "Robin"])
