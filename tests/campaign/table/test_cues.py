"""What the table is given to animate: in the rulebook's order, and from the board as it was."""

import json
import re
from html import unescape

import pytest

from campaign.classic.table.presenter import ClassicPresenter
from campaign.classic.wording import ClassicWords
from campaign.table.cues import cues
from campaign.timeline import writer
from campaign.titles import registered, title_of
from rules.kernel.facts import seen_by
from rules.kernel.prompts import revealed
from tests.campaign.table.tapping import Seated
from tests.rules.classic import positions as classic
from tests.rules.season2 import positions as season2

pytestmark = pytest.mark.django_db
DRAW = "verb=end-actions"


def about_to_draw(client, monkeypatch, position, cards, title="season2"):
    """A table whose dealer will give these cards."""
    names, positions = cards.split(), classic if title == "classic" else season2

    def deal(_state, chance):
        name = names.pop(0)
        return revealed(next(c for c in chance.outcomes() if positions.is_named(c, name)))

    position.state.turn.actions = 0
    t = Seated(client, position.state, title=title)
    monkeypatch.setattr(type(title_of(t.campaign)), "dealer", lambda *_: deal)
    return t


def sent(html):
    found = re.search(r'<p id="cues">(.*?)</p>', html)
    return found and json.loads(unescape(found[1]))


def outline(told):
    parts = ("kind", "deck", "source", "place", "pile", "change", "gauge", "value")
    return [" ".join(str(cue[part]) for part in parts if part in cue) for cue in told]


def test_an_epidemic_and_an_outbreak_in_season_2(client, monkeypatch):
    position = season2.table(
        supplies={"lagos": 3, "istanbul": 1}, plague={"cairo": 3}, infection_discards="cairo"
    )
    t = about_to_draw(client, monkeypatch, position, "london epidemic lagos cairo lagos")
    told = sent(t.tap(DRAW).html)
    assert outline(told) == [
        *("card player", "card player", "note rate 2"),
        *("card bottom lagos", "epidemic lagos", "pile lagos cube -3", "shuffle"),
        *("card infection cairo", "outbreak cairo"),
        *("pile cairo istanbul cube -1", "pile cairo tripoli blot 1 track 4"),
        *("card infection lagos", "pile lagos blot 1 track 5", "note"),
    ]
    assert (told[4]["text"], told[-2]["before"]) == ("Epidemic in Lagos!", "")
    assert "<dialog" not in t.html


def test_a_chain_of_outbreaks_follows_the_links_and_counts_each_pile_up():
    t = classic.table(cubes="santiago:3 lima:3 bogota:1").end_turn("paris essen", "santiago bogota")
    presenter = ClassicPresenter(registered()["classic"].view(t.state, ()), ClassicWords())
    told = [cue for cue in cues([(t.facts, True)], presenter) if cue.place]
    assert [(cue.kind, cue.source, cue.place, cue.value) for cue in told] == [
        ("card", "", "santiago", 0),
        ("outbreak", "", "santiago", 1),
        ("outbreak", "santiago", "lima", 2),
        ("pile", "lima", "bogota", 0),
        ("pile", "lima", "mexico-city", 0),
        ("card", "", "bogota", 0),
        ("pile", "", "bogota", 0),
    ]
    piles = [(cue.before.count, cue.after.count) for cue in told if cue.kind == "pile"]
    assert piles == [(1, 2), (0, 1), (2, 3)]


@pytest.mark.parametrize(("seat", "titles"), [(0, ["Paris", "Essen"]), (1, ["Hidden card"] * 2)])
def test_cards_for_a_hidden_hand_turn_over_for_its_holder_alone(seat, titles):
    t = classic.table(open_hands=False, routine=False).end_turn("paris essen")
    presenter = ClassicPresenter(registered()["classic"].view(t.state, (seat,)), ClassicWords())
    told = cues([(seen_by(t.facts, seat), True)], presenter)
    assert [cue.card.title for cue in told if cue.card] == titles


def test_a_page_gets_each_move_that_it_has_not_shown_and_none_that_was_undone(client):
    t = Seated(client, classic.table().state, title="classic")
    start = t.campaign.revision
    own = sent(t.tap("place=chicago").html)
    assert own == [{"kind": "pawn", "place": "chicago", "pawn": "seat-0"}]  # with no words
    t.tap("place=montreal")
    assert sent(t.post("play/undo/").html) is None
    writer.play(t.campaign, next(a for a in t.view.prompt.answers if a.place == "san-francisco"))
    followed = sent(t.get(f"play/follow/?revision={start}"))
    assert outline(followed) == ["pawn chicago", "pawn san-francisco"]
    assert followed[0]["text"].endswith("travelled to Chicago.")
    assert sent(t.get("play/")) is None  # a reload


def test_the_last_draw_is_shown_up_to_the_end_and_the_steps_after_it_are_not(client, monkeypatch):
    t = about_to_draw(client, monkeypatch, season2.table(incidents=7), "london lagos cairo")
    assert outline(sent(t.tap(DRAW).html))[-1] == "pile cairo blot 1 track 8"
    assert sent(t.tap("verb=carry-on").html) == []
