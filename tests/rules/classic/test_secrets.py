"""Hidden hands, peeks and the hostile seat, and what is made from a view alone."""

import sys
from fractions import Fraction
from random import Random

import pytest
from msgspec import structs

from rules import classic
from rules.classic import leaks
from rules.classic.catalogue import CARDS
from rules.classic.hands import DREW
from rules.classic.settings import event_cards
from rules.classic.state import Settings
from rules.kernel.decks import Pile
from rules.kernel.facts import seen_by
from rules.kernel.prompts import Answer
from tests.rules.classic.positions import names, seat, table


def hidden(*args, **position):
    return table(*args, open_hands=False, **position)


@pytest.mark.parametrize("routine", [True, False])
def test_another_hand_does_not_show_in_any_way(routine):
    views = []
    for hand in ("atlanta airlift", "cairo delhi"):
        t = hidden(hand="paris", others=[seat("atlanta", hand)], routine=routine)
        views.append([t.view(0), t.end_turn(draw="lima lagos").view(0), t.view()])
    assert views[0] == views[1]
    assert views[0][0].seats[1].hand == ("", "")


def test_draws_are_told_to_their_seat_alone():
    t = hidden().end_turn(draw="lima lagos")
    assert [fact.code for fact in seen_by(t.facts, 1)][-1] == "drew-unseen"
    assert [fact.code for fact in seen_by(t.facts, (0, 1))][-1] == "drew"


def test_the_owner_of_a_hidden_hand_picks_the_card_that_is_taken():
    t = hidden(others=[seat("atlanta", "paris lima", "researcher")]).do("share-knowledge")
    assert (t.prompt.seat, t.view(0).prompt.answers, len(t.view(1).prompt.answers)) == (1, (), 3)
    assert t.do("refuse").actions == 4
    t.do("share-knowledge").do("give", card="lima")
    assert (t.actions, t.view().seats[0].hand) == (3, ("city:lima",))


def all_events_but(*unseen):
    return {CARDS[card].feature for card in event_cards(Settings())} - set(unseen)


def test_an_epidemic_waits_whenever_a_hidden_hand_might_hold_the_event_for_it():
    def asking(*unseen):
        t = hidden(discards=all_events_but(*unseen))
        return t.end_turn(draw="epidemic lima", infect="tokyo").asking

    events = {"resilient-population", "emergency-response", "infection-rumor", "one-quiet-night"}
    assert {asking(unseen) for unseen in events} == {"window"}
    assert asking("government-grant") == "infection"


@pytest.mark.parametrize("event", ["infection-rumor", "one-quiet-night"])
@pytest.mark.parametrize("drawn", [True, False])
def test_every_turn_waits_for_an_event_against_infections_until_it_has_been_seen(event, drawn):
    t = hidden(discards=all_events_but(event)).end_turn(draw=f"lima {event if drawn else 'lagos'}")
    assert (t.asking, t.prompt.routine) == ("window", None)
    assert hidden(discards=all_events_but()).end_turn(draw="lima lagos").asking == "infection"


def test_a_face_down_draw_does_not_show_which_shuffle_a_forecast_took_it_from():
    views = []
    for third in ("lima", "paris"):
        t = hidden(hand="forecast", terrorist=seat("cairo"), discards="infection-rumor")
        deck = t.infection_deck.remove("infection:lima")
        t.state.infection_deck = deck.shuffle_on_top(["infection:lima"])
        t.do("forecast").reveal("lima lagos paris essen tokyo osaka")
        order = dict.fromkeys(("tokyo", "osaka", third, "lima", "paris", "lagos", "essen"))
        t.play(Answer("choose", cards=tuple(f"infection:{city}" for city in order)))
        t.end_turn(draw="milan madrid").do("carry-on").reveal("tokyo osaka")
        views.append([t.do("draw-infection-card").reveal(third).view(1), t.view()])
    assert views[0] == views[1]
    assert all("infection:lima" in each.candidates for each in views[0][0].infection_deck)


@pytest.mark.parametrize(("open_hands", "outsider"), [(False, 1), (True, 2)])
def test_a_draw_does_not_show_which_pile_resource_planning_took_it_from(open_hands, outsider):
    piles = []
    for drawn in ("lima lagos", "paris essen"):
        t = table(hand="resource-planning", terrorist=seat("cairo"), open_hands=open_hands)
        (pile,) = t.player_deck.piles
        first, rest = {"ordinary": 2}, pile.left | {"ordinary": pile.left["ordinary"] - 2}
        two = (Pile("player/0", first, first), Pile("player/1", rest, rest))
        t.state.player_deck = structs.replace(t.player_deck, piles=two)
        t.do("resource-planning").reveal("lima lagos paris essen")
        order = dict.fromkeys((*drawn.split(), "lima", "lagos", "paris", "essen"))
        t.play(Answer("choose", cards=tuple(f"city:{city}" for city in order)))
        piles.append(t.end_turn(draw=drawn).view(outsider).player_deck.piles)
    assert piles == [(rest,), (rest,)]


def test_a_forecast_is_kept_from_whoever_saw_its_cards_before():
    views = []
    for step in (1, -1):
        t = hidden(role="troubleshooter", others=[seat(hand="forecast")]).reveal("lima lagos")
        t.do("forecast").reveal("lima lagos paris essen tokyo osaka")
        views.append(t.play(Answer("choose", cards=t.prompt.form.cards[::step])).view(0))
    assert views[0] == views[1]


def test_the_team_knows_the_card_that_the_terrorist_draws_after_a_forecast():
    t = table(hand="forecast", terrorist=seat("paris"))
    t.do("forecast").reveal("tokyo osaka seoul lima lagos delhi").choose()
    t.end_turn(infect="tokyo osaka").do("draw-infection-card").reveal("seoul")

    def might_come(*seats):
        return any("infection:seoul" in each.candidates for each in t.view(*seats).infection_deck)

    assert (might_come(0), might_come()) == (False, True)


def test_a_forecast_is_kept_from_the_terrorist_order_and_all():
    views = []
    for step in (1, -1):
        t = table(hand="forecast", terrorist=seat("cairo", "delhi"))
        t.state.infection_deck = t.infection_deck.remove("infection:lima").shuffle_on_top(
            ["infection:lima"]
        )
        t.do("forecast").reveal("lima lagos paris essen tokyo osaka")
        assert (t.view(2).prompt.form, t.view(1).prompt.form is None) == (None, False)
        views.append(t.play(Answer("choose", cards=t.prompt.form.cards[::step])).view(2))
        assert not [fact for fact in seen_by(t.facts, 2) if "cards" in fact.params]
    assert views[0] == views[1]


def test_the_team_sees_nothing_of_the_terrorists_turn():
    one = table(terrorist=seat("cairo", "delhi")).end_turn(infect="lima paris")
    other = table(terrorist=seat("tokyo", "osaka")).end_turn(infect="lima paris")
    other.do("secret-drive").do("secret-drive")
    assert one.view(0, 1) == other.view(0, 1)
    assert seen_by(one.facts, (0, 1)) == seen_by(other.facts, (0, 1))
    assert (one.view(0).prompt.text.code, one.view(0).prompt.answers) == ("hostile-acts", ())


def test_the_check_for_leaks_finds_them(monkeypatch):
    s = hidden(others=[seat(hand="cairo")]).state
    assert leaks(s, [], (0,), max) == []
    assert leaks(s, [DREW(who="medic", cards=("city:cairo",))], (0,), max) == [
        "'drew' tells a secret"
    ]
    view = sys.modules["rules.classic.view"]
    monkeypatch.setattr(view, "is_open", lambda s, seat: True)
    assert "the view's seats depends on a secret" in leaks(s, [], (0,), max)


def test_an_imagined_state_keeps_what_is_seen_and_varies_the_rest():
    t = hidden(hand="paris", others=[seat(hand="cairo")], terrorist=seat("tokyo", "osaka"))
    view, random = t.view(0), Random(0)
    states = [classic.imagine(view, random.choice) for _ in range(20)]
    for s in states:
        assert (names(s.seats[0].hand), classic.view(s, (0,)).prompt) == (["paris"], view.prompt)
        assert not classic.broken_invariants(s)
    for secret in (lambda s: s.seats[1].hand, lambda s: s.seats[2].hand, lambda s: s.at(2)):
        assert len(set(map(secret, states))) > 10


def risky(**position):
    """The top layer is Lima, Paris, Cairo and Tokyo, and no epidemic is left."""
    t = table(deck="essen milan madrid london lagos miami bogota delhi", **position)
    top = [f"infection:{city}" for city in ("lima", "paris", "cairo", "tokyo")]
    deck = t.infection_deck
    for card in top:
        deck = deck.remove(card)
    t.state.infection_deck = deck.shuffle_on_top(top)
    return t


def test_the_chance_of_an_outbreak():
    risk = classic.risk(risky(cubes="lima:3 paris:2 osaka:3").view())
    lima = risk.cities["lima"]
    assert (lima.phase.outbreak, lima.round.outbreak, risk.turns_left) == (Fraction(1, 2), 1, 4)
    assert (risk.cities["paris"].round.outbreak, risk.cities["osaka"].round.outbreak) == (0, 0)


def test_the_risk_knows_roles_markers_and_events():
    def lima(t):
        risk = classic.risk(t.view()).cities["lima"]
        return risk.phase.outbreak, risk.round.outbreak

    assert lima(risky(cubes="lima:3", others=[seat(role="quarantine-specialist")])) == (0, 0)
    assert lima(risky(cubes="lima:3", modules="quarantines", pieces={"quarantine": "lima"})) == (
        0,
        0,
    )
    assert lima(risky(cubes="lima:3", hand="one-quiet-night").do("one-quiet-night")) == (
        0,
        Fraction(1, 2),
    )
    t = risky(cubes="lima:3", hand="commercial-travel-ban").do("commercial-travel-ban")
    assert lima(t) == (Fraction(1, 4), Fraction(1, 2))
    t = (
        risky(cubes="lima:3", hand="airlift", routine=False)
        .end_turn()
        .do("carry-on")
        .reveal("paris")
    )
    assert lima(t) == (Fraction(1, 3), 1)


def test_the_risk_of_an_epidemic_and_of_the_die():
    t = table(
        deck="epidemic essen milan madrid", cubes="lima:1 hinterlands-red:3", modules="hinterlands"
    )
    risk = classic.risk(t.view())
    assert (risk.epidemic_in_draw.one, risk.epidemic_in_round.one) == (Fraction(1, 2), 1)
    assert risk.cities["lima"].phase.outbreak == Fraction(1, 2) * Fraction(1, 48)
    space = risk.cities["hinterlands-red"]
    assert (space.phase.outbreak, space.round.outbreak) == (Fraction(1, 6), Fraction(11, 36))
