"""What players are told: the log's sentences, and why a move is not possible."""

from rules.classic.catalogue import CARDS, PLACES
from rules.classic.hooks import FEATURES
from rules.classic.phrases import PHRASES
from rules.kernel.prompts import Answer
from tests.rules.classic.positions import seat, table

SUPERBUG = "superbug quarantines"


def said(fact):
    """Roughly as a page words it: numbers come without their nouns."""

    def name(id):
        if id in CARDS:
            id = CARDS[id].place or CARDS[id].feature
        return (PLACES.get(id) or FEATURES[id]).name

    def word(value):
        if isinstance(value, int):
            return value
        return name(value) if isinstance(value, str) else ", ".join(map(name, value))

    return PHRASES[fact.code].sentence.format_map({k: word(v) for k, v in fact.params.items()})


def log(t):
    return [said(fact) for fact in t.facts]


def hindrance(t, action):
    found = next(each.obstacle for each in t.view(t.turn.seat).actions if each.id == action)
    return found and said(found)


def test_each_piece_has_its_own_sentence():
    t = table("paris", "paris", "medic", modules=SUPERBUG, cured="purple", cubes="lima:1:purple")
    t.do("impose-quarantine").do("build-station").do("build-factory").do("collect-vaccine")
    assert log(t)[1:] == [
        "Medic put Paris under quarantine.",
        "Medic discarded Paris.",
        "Medic built a research station in Paris.",
        "Medic turned the station in Paris into a vaccine factory.",
        "Medic collected a vaccine dose.",
    ]


def test_a_quarantine_tells_how_much_of_it_is_left():
    pieces = {"quarantine": "paris", "weak_quarantine": "lima"}
    t = table(modules="quarantines", pieces=pieces).end_turn(infect="paris lima")
    assert "The quarantine in Paris kept blue out, and is weakened." in log(t)
    assert "The quarantine in Lima kept yellow out, and is used up." in log(t)


def test_all_that_worsens_the_last_outbreak_is_named():
    t = table(
        modules="emergency-events",
        strain="blue",
        lasting="slippery-slope widespread-panic",
        cubes="paris:3",
        outbreaks=5,
    )
    assert log(t.end_turn(infect="paris"))[-4:-1] == [
        "Outbreak of blue in Paris! The marker moves to 8.",
        "Slippery Slope added 1 step to that outbreak.",
        "Widespread Panic added 1 step to that outbreak.",
    ]


def test_extra_cubes_and_cards_are_put_down_to_their_cause_once():
    t = table(strain="blue", lasting="chronic-effect rate-effect", cubes="essen:1")
    t.end_turn(infect="paris essen lima")
    assert [said(fact) for fact in t.told("two-cubes") + t.told("one-more-card")] == [
        "Chronic Effect: Paris is due 2 cubes rather than 1.",
        "Rate Effect: 1 more infection card will be drawn.",
    ]
    t = table(modules="emergency-events", lasting="containment-failure", cubes="paris:3")
    assert "Containment Failure: each neighbour gets 2 cubes." in log(t.end_turn(infect="paris"))


def test_a_purple_card_that_does_nothing_says_why():
    t = table(modules="mutation", eradicated="purple").end_turn(infect="mutation-card")
    assert log(t)[-2:] == [
        "A Mutation card came off the infection deck.",
        "It had no effect, as purple is eradicated.",
    ]
    t = table(modules=SUPERBUG, eradicated="purple").end_turn(infect="superbug-card")
    assert log(t)[-1] == "A Superbug card left the game, as purple is eradicated."


def test_an_event_says_what_is_to_be_picked():
    t = table(hand="airlift", role="medic").do("airlift")
    assert said(t.prompt.text) == "Airlift: Medic picks a player."
    assert said(t.choose(seat=1).prompt.text) == "Airlift: Medic picks a place."


def test_a_pawn_that_is_held_back_is_told_by_what():
    held = {"strain": "blue", "lasting": "government-interference", "cubes": "paris:2"}
    t = table("paris", role="medic", **held)
    assert hindrance(t, "drive") == "Government Interference keeps Medic in Paris for now."
    assert t.refuses(Answer("drive", place="essen")) == "held-back"
    assert hindrance(t.do("treat"), "drive") is None
    t = table("paris", role="dispatcher", **held)
    assert hindrance(t, "drive") is None  # the other pawn can move
    assert t.refuses(Answer("drive", place="essen")) == "held-back"


def test_a_grounded_airlift_is_refused_alike_whoever_holds_it():
    for hand in ("airlift", ""):
        t = table(hand=hand, modules="emergency-events", lasting="cdc-planes-grounded")
        assert t.refuses(Answer("airlift", by=0, card="event:airlift")) == "ruled-out"


def test_the_terrorist_is_told_why_not_and_the_team_when_it_slips_away():
    t = table(terrorist=seat("miami")).do("drive", place="miami").end_turn(infect="tokyo osaka")
    assert hindrance(t, "infect-locally") == "That cannot be done in the team’s sight."
    assert log(t.do("secret-drive", place="bogota"))[-1] == "Bio-Terrorist is out of sight again."
    t = table(terrorist=seat("miami")).do("drive", place="miami").do("capture")
    t.end_turn(infect="tokyo osaka")
    assert hindrance(t, "secret-drive") == "A captive can only draw a card or escape."
    assert not t.told("vanished")
