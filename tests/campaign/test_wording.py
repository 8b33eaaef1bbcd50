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
