from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image

from campaign.season2.storage import snapshots
from campaign.season2.wording import term_name
from rules.season2.hooks import FEATURES
from tests.campaign.people.joining.joining import join
from tests.campaign.season2.browsing.visiting import Page, lose_a_game, picture, url, visit


def add(client, campaign, subject="campaign:", text="Bring tea", **more):
    return client.post(url("new-note", campaign), {"subject": subject, "text": text, **more})


def editor(client, campaign):
    """Opens the one note, and returns a way to save it."""
    note = campaign.notes.get()
    values = visit(client, "edit-note", campaign, note.pk).values
    values |= {"subject": f"{note.about}:{note.subject}", "text": note.text}
    return lambda **typed: client.post(url("edit-note", campaign, note.pk), values | typed)


def test_notes_show_where_they_belong(client, crewed):
    lose_a_game(crewed)
    places = {
        "campaign:": set(),
        "month:january": {"calendar", "overview"},
        "month:june": {"calendar"},
        "game:1": {"calendar", "overview", "game-log"},
        f"character:{crewed.characters.first().key}": {"characters"},
        "rule:farmer": {"rules"},
    }
    for subject in places:
        assert add(client, crewed, subject, f"<i>On {subject}!").status_code == 302
    pages = {
        name: visit(client, name, crewed, *([1] if name == "game-log" else [])).text
        for name in ("notes", "overview", "calendar", "characters", "rules", "game-log")
    }
    for subject, expected in places.items():
        found = {name for name, text in pages.items() if f"<i>On {subject}!" in text}
        assert found == expected | {"notes"}, subject


def test_our_own_entries_are_found_with_our_rules(client, crewed):
    values = visit(client, "new-note", crewed, about="own").values
    assert "Type a title." in Page(add(client, crewed, **values)).text
    add(client, crewed, **values | {"subject": "Smudged: card"})
    assert "Smudged: card Bring tea" in visit(client, "rules", crewed).text
    assert "Bring tea" in visit(client, "rules", crewed, q="smudged").text
    assert "Bring tea" not in visit(client, "rules", crewed, q="cube").text


def test_a_sealed_term_is_never_a_subject(client, crewed):
    known = snapshots.world_of(crewed).known
    sealed = next(id for id, term in FEATURES.items() if term.label and id not in known)
    assert "Choose what the note is about" in Page(add(client, crewed, f"rule:{sealed}")).text
    note = crewed.notes.create(about="rule", subject=sealed, text="From before an undo")
    for page in (
        visit(client, "new-note", crewed, about="rule", subject=sealed),
        visit(client, "edit-note", crewed, note.pk),
        visit(client, "notes", crewed),
    ):
        assert term_name(sealed) not in page.text
        assert f"rule:{sealed}" not in page.html
    assert "From before an undo" in page.text


def test_a_double_submit_adds_one(client, crewed):
    values = visit(client, "new-note", crewed).values
    for _tap in range(2):
        add(client, crewed, **values, photo=picture())
    assert (crewed.notes.count(), crewed.photos.count()) == (1, 1)
    add(client, crewed, text="And biscuits", **values)
    assert crewed.notes.count() == 2


def test_two_edits_show_a_conflict_and_lose_neither(client, crewed):
    add(client, crewed, text="One\r\nTwo")
    first, second = editor(client, crewed), editor(client, crewed)
    first(text="Coffee")
    page = Page(second(text="Cocoa"))
    assert "Meanwhile this was changed to “Coffee”" in page.text
    assert "Cocoa" in page.text
    assert crewed.notes.get().text == "Coffee"
    second(text="Cocoa", seen=page.values["seen"])
    assert crewed.notes.get().text == "Cocoa"


def test_edits_of_different_parts_both_stay(client, crewed):
    add(client, crewed, text="One\r\nTwo")
    first, second = editor(client, crewed), editor(client, crewed)
    first(text="Coffee")
    second(text="One\r\nTwo", photo=picture())
    assert crewed.notes.filter(text="Coffee").exclude(photo=None).exists()


def test_an_edit_of_a_deleted_note_is_kept(client, crewed):
    add(client, crewed, photo=picture())
    save, address = editor(client, crewed), url("delete-note", crewed, crewed.notes.get().pk)
    assert [client.post(address).status_code for _tap in range(2)] == [302, 302]
    assert not crewed.photos.exists()
    save(text="Coffee")
    assert crewed.notes.get().text == "Coffee"


def test_a_photo_is_scaled_turned_upright_and_stripped(client, crewed):
    exif, data = Image.Exif(), BytesIO()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = 6, "Telltale"
    Image.new("RGB", (4000, 3000)).save(data, "JPEG", exif=exif, comment="Telltale")
    add(client, crewed, text="", photo=SimpleUploadedFile("board.jpg", data.getvalue()))
    served = client.get(url("photo", crewed, crewed.notes.get().photo_id))
    assert Image.open(BytesIO(served.content)).size == (1200, 1600)
    assert b"Telltale" not in served.content
    assert "private" in served["Cache-Control"]


def test_a_photo_is_replaced_or_removed_without_leftovers(client, crewed):
    add(client, crewed, photo=picture())
    before = crewed.photos.get().pk
    editor(client, crewed)(photo=picture("red"))
    assert crewed.photos.get().pk != before
    editor(client, crewed)(no_photo="on")
    assert not crewed.photos.exists()


@pytest.mark.parametrize(
    ("sent", "said"),
    [
        ({"text": " "}, "Write something, or add a photo."),
        ({"text": "x" * 10_001}, "up to 10000 letters. This has 10001."),
        ({"photo": SimpleUploadedFile("a.jpg", b"words")}, "That file is not a picture."),
        ({"subject": "game:9"}, "Choose what the note is about."),
    ],
)
def test_bad_input_is_explained(client, crewed, sent, said):
    assert said in Page(add(client, crewed, **sent)).text
    assert not crewed.notes.exists()


def test_a_form_that_comes_back_keeps_its_photo(client, crewed):
    page = Page(add(client, crewed, "game:9", photo=picture()))
    add(client, crewed, **page.values)
    assert crewed.notes.get().photo


def test_a_note_belongs_to_its_writer_and_not_to_their_name(crewed, settings):
    settings.LAN = True
    sam, namesake = join(crewed, "Sam"), join(crewed, "Kim")
    crewed.members.filter(name="Kim").update(name="Sam")
    add(sam, crewed)
    edit, delete = (
        url(name, crewed, crewed.notes.get().pk) for name in ("edit-note", "delete-note")
    )
    assert [edit in visit(each, "notes", crewed).html for each in (sam, namesake)] == [True, False]
    assert namesake.post(edit, {"subject": "campaign:", "text": "Mine"}).status_code == 403
    assert namesake.post(delete).status_code == 403
    editor(sam, crewed)(text="Coffee")
    assert crewed.notes.get().text == "Coffee"


def test_every_player_can_correct_the_groups_own_entry(crewed, settings):
    settings.LAN = True
    note = crewed.notes.create(about="own", subject="Smudged", text="Tea", author="Kim")
    sam = join(crewed, "Sam")
    editor(sam, crewed)(subject="Smudged", text="Coffee")
    assert crewed.notes.get().text == "Coffee"
    assert sam.post(url("delete-note", crewed, note.pk)).status_code == 403


def test_a_guest_deletes_only_their_own_notes(crewed, settings):
    settings.LAN = True
    sam, kim = join(crewed, "Sam"), join(crewed, "Kim")
    add(sam, crewed)
    address = url("delete-note", crewed, crewed.notes.get(author="Sam").pk)
    assert (kim.post(address).status_code, sam.post(address).status_code) == (403, 302)
