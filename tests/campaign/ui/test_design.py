import re
from typing import get_args

import pytest
from django.template.loader import render_to_string

from campaign.ui.faces import CardFace, CardKind, StickerFace, StickerKind
from campaign.ui.templatetags import design

MARKUP = '"><b>bold</b>'


def tags(html):
    return set(re.findall(r"<(\w+)", re.sub(r"<svg.*?</svg>", "", html)))


@pytest.mark.parametrize("size", ["full", "hand", "chip"])
@pytest.mark.parametrize("kind", get_args(CardKind))
def test_a_card_fits_in_a_button_and_its_text_stays_text(kind, size):
    sticker = StickerFace("s", "upgrade", MARKUP, MARKUP)
    face = CardFace("c", kind, MARKUP, text=MARKUP, note=MARKUP, port=True, stickers=(sticker,))
    assert tags(design.card(face, size)) == {"span"}


@pytest.mark.parametrize("size", ["full", "chip"])
@pytest.mark.parametrize("kind", get_args(StickerKind))
def test_a_sticker_fits_in_a_button_and_its_text_stays_text(kind, size):
    assert tags(design.sticker(StickerFace("s", kind, MARKUP, MARKUP, MARKUP), size)) == {"span"}


def test_what_a_card_shows_in_pictures_is_also_said():
    assert "(infection card, red)" in design.card(CardFace("c", "infection", "Port", "red"))
    assert "crossed: 1 of 3" in design.card(CardFace("c", "produce", "Make", boxes=3, crossed=1))


def test_an_unknown_icon_is_an_error():
    with pytest.raises(LookupError, match="no icon 'kraken'"):
        design.icon("kraken")


def test_the_first_seat_gets_its_ring():
    assert "seat-0" in design.portrait("/a.svg", "Ada", seat=0)


def test_pips_fill_up_to_the_count():
    html = design.pips(3, 8)
    assert (html.count('"pip filled"'), html.count('"pip"')) == (3, 5)


@pytest.mark.parametrize("page", ["400", "403", "403_csrf", "404", "500"])
def test_error_pages_need_no_request(page):
    assert "Back to the start page" in render_to_string(f"{page}.html")
