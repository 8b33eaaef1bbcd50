"""Why a bot does what it does, in a sentence."""

from ...kernel.facts import Fact, Param
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer
from ...season2 import State
from ...season2.hands import GAVE, RETRIEVED
from ...season2.objectives import ACHIEVED, objectives
from ...season2.phrases import phrase
from ...season2.pieces import BUILT, Centre
from .judging import Judge
from .trying import Leg, Line
from .work import price

WINS = phrase("why-wins", _("This wins the game."))
COMPLETES = phrase("why-completes", _("This completes an objective: {term}."))
BUILDS = phrase("why-builds", _("{who} has the cards for a supply centre in {place}."))
NEEDS = phrase("why-needs", _("{who} needs {card} for a supply centre in {place}."))
ADVANCES = phrase("why-advances", _("This gets us closer to an objective: {term}."))
HANDS_OVER = phrase("why-hands-over", _("{other} has more use for {card} than {who} has."))
FETCHES = phrase("why-fetches", _("We need {card} back from the discard pile."))
PROTECTS = phrase("why-protects", _("That should keep plague away from {places} for longer."))
MEETS = phrase("why-meets", _("{who} and {other} should meet, so that {card} can change hands."))
SENDS = phrase("why-sends", _("{who} gets ready to send {card} to {other}."))
HEADS = phrase("why-heads", _("{who} gets into position for what comes next: {term}."))
ESCAPES = phrase("why-escapes", _("{who} should not start the next turn in {place}."))
STOCKS_UP = phrase(
    "why-stocks-up", _("{who} takes on cubes now, to have them when they are needed.")
)
TIDIES = phrase("why-tidies", _("This leaves us a little better placed."))
RESTS = phrase("why-rests", _("There is nothing more worth doing this turn."))
TOO_LATE = phrase(
    "why-too-late", _("This is the last turn, as the player deck runs out. I see no way to win.")
)
PLAYS = phrase("why-plays", _("{term} does more good now than it is likely to do later."))
WAITS = phrase("why-waits", _("Our events will do more good later."))
SPARES = phrase("why-spares", _("We will miss {cards} the least."))
KEEPS = phrase("why-keeps", _("Our cards are worth more than this would save."))
BEST = phrase("why-best", _("Of the choices, this one leaves us best placed."))
AGREES = phrase("why-agrees", _("We win or lose together, so I agree."))
GOES_ON = phrase("why-goes-on", _("There is nothing to decide here."))
SUPPLIES = phrase(
    "why-supplies",
    _("Cities get cubes by how likely they are to be infected, and the rest wait to be carried."),
)
EVENTS = phrase("why-events", _("These are the events that most often save a game."))
CASTS = phrase("why-casts", _("{who} brings the most to the team."))
CENTRAL = phrase("why-central", _("{place} has the most links."))
MILDEST = phrase("why-mildest", _("{term} gets in the way least."))
COVERS = phrase("why-covers", _("This is the slot that we lose least by."))
BUYS = phrase("why-buys", _("For these units, {terms} should help most in the games to come."))
BOUGHT = phrase("why-bought", _("Nothing else that we can afford would help."))


def for_line(judge: Judge, s: State, line: Line) -> Fact:
    """The weightiest thing that a line does up to its first reveal, as the rest may never come."""
    legs = line.legs[: next((at for at, leg in enumerate(line.legs, 1) if leg.reveals), None)]
    if not legs:
        return RESTS()
    end = legs[-1].s
    told = {fact.code: fact.params for leg in reversed(legs) for fact in leg.facts}
    if end.result and end.result.won:
        return WINS()
    if ACHIEVED.code in told:
        return COMPLETES(term=told[ACHIEVED.code]["term"])
    if BUILT.code in told and told[BUILT.code]["term"] == Centre.id:
        return _for_centre(s, legs, told[BUILT.code]["place"])
    for objective in objectives(s):
        if objective.id not in s.achieved and objective.progress(end) > objective.progress(s):
            return ADVANCES(term=objective.id)
    if gave := told.get(GAVE.code):
        return HANDS_OVER(who=gave["who"], other=gave["other"], card=gave["card"])
    if RETRIEVED.code in told:
        return FETCHES(card=told[RETRIEVED.code]["card"])
    if places := protected(judge, s, end):
        return PROTECTS(places=places)
    return _for_moving(judge, s, end)


def _for_centre(s: State, legs: tuple[Leg, ...], place: Param) -> Fact:
    """It names a card that the builder still lacks, which a partner may refuse."""
    seat = s.turn.seat
    had = hand = s.seats[seat].hand
    for leg in legs:
        if any(fact.code == BUILT.code for fact in leg.facts):
            for card in hand:
                if card not in (*had, *leg.s.seats[seat].hand):
                    return NEEDS(who=s.who(seat), card=card, place=place)
            break
        hand = leg.s.seats[seat].hand
    return BUILDS(who=s.who(seat), place=place)


def protected(judge: Judge, s: State, end: State) -> tuple[str, ...]:
    """The cities in which clearly fewer incidents are to be expected."""

    guard = judge.guard
    return tuple(
        c for c in guard.threats(s) if guard.incidents(s, c) - guard.incidents(end, c) > 0.3
    )


def _for_moving(judge: Judge, s: State, end: State) -> Fact:
    seat, work = s.turn.seat, judge.work(s)
    who = s.who(seat)
    safer = judge.danger(s, seat) - judge.danger(end, seat)
    gains = [
        (0.2, TIDIES()),
        (safer / 2, ESCAPES(who=who, place=s.at(seat))),
        (0.7 * (end.seats[seat].cubes - s.seats[seat].cubes), STOCKS_UP(who=who)),
    ]
    for errand in work.errands:
        gain = price(errand, s.seats) - price(errand, end.seats)
        if end.at(seat) != s.at(seat):
            gains.append((gain, HEADS(who=who, term=errand.term)))
    for meetings in work.meetings:
        m = min(meetings, key=lambda each: work.apart(each, end.seats))
        gain = 0.6 * (work.apart(m, s.seats) - work.apart(m, end.seats))
        why = SENDS if m.sending else MEETS
        gains.append((gain, why(who=s.who(m.giver), other=s.who(m.taker), card=m.card)))
    return max(gains, key=lambda each: each[0])[1]


def for_choice(s: State, answer: Answer) -> Fact:
    held = {card for player in s.seats for card in player.hand}
    cards = tuple(sorted(answer.cards)) or (answer.card,)  # so that copies are named together
    return SPARES(cards=cards) if answer.verb == "discard" and held >= {*cards} else BEST()
