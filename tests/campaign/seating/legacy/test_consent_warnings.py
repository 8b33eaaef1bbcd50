"""Whoever is asked to agree to a move is told what it may cost them."""

from tests.rules.season2.legacy.stages import late
from tests.rules.season2.positions import seat


def test_the_player_who_would_be_exposed_is_warned_too(at):
    g = at("lagos", job="administrator", others=[seat("cairo")])
    position = {"pieces": {"hollow-men": "cairo"}, "rules": "hollow-men-exposure"}
    g.alex.jump_to(late("lagos", job="administrator", others=[seat("cairo")], **position).state)
    assert "Leaving Cairo exposes" in g.alex.tap("seat=1&verb=administrator").text
    g.alex.tap("seat=1&verb=administrator", confirmed="")
    assert "to Lagos. Leaving Cairo exposes" in g.sam.look().text
