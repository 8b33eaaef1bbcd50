from django.utils import translation

from campaign.season2.wording import HavenWords
from rules.kernel.facts import Fact
from rules.season2.catalogue import CARDS


def test_copies_in_a_row_are_named_once_and_the_order_is_kept():
    lagos, cairo = (
        [card.id for card in CARDS.values() if (card.kind, card.place) == ("city", place)]
        for place in ("lagos", "cairo")
    )
    dealt = Fact("dealt", {"number": 1, "cards": (*lagos[:2], cairo[0], lagos[2])})
    assert HavenWords({}).say(dealt) == "Player 1 was dealt Lagos ×2, Cairo and Lagos."


def test_german_quotes_the_titles_of_cards():
    cards = ("city:lagos:1", "city:lagos:2", "city:cairo:1")
    with translation.override("de"):
        said = HavenWords({}).say(Fact("dealt", {"number": 1, "cards": cards}))
    assert said == "Spieler 1 erhielt „Lagos“ ×2 und „Kairo“."
