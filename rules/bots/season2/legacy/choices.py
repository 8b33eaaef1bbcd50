"""Sealed choices that trying cannot judge, as they turn on cards that are still to be drawn."""

from ....kernel.prompts import Answer, Question, Selection
from ....season2 import State
from ....season2.catalogue import CARDS
from ....season2.hands import hand_limit
from ....season2.hooks import FEATURES
from ....season2.legacy import abilities, events, labs, monitoring, one_offs, upgrades
from ....season2.legacy.havens import Restocking
from ....season2.legacy.turning_points import EmergencyRations
from ....season2.legacy.unrationed_events import ExperimentalVaccine
from ....season2.verbs import DECLINE
from .. import worth
from ..judging import Judge

BEFORE_ACTING = (events.DataTransfer.id, events.ExpeditionaryVoyage.id, events.Dispersal.id)
HINT = "promising-frequencies"
HINTED = ("frequency-9.2", "frequency-9.31", "frequency-11.88")


def before_the_game(s: State, question: Question) -> Answer | None:
    effect = FEATURES.get(str(question.text.params.get("term")))
    if isinstance(effect, one_offs.PenaltyScars):
        return min(question.answers, key=lambda a: _character(s, a.seat))
    if isinstance(effect, EmergencyRations) and s.stockpile >= 30:
        return DECLINE
    return question.answers[0] if isinstance(effect, Restocking) else None


def _character(s: State, seat: int | None) -> float:
    who = None if seat is None else s.world.character(s.who(seat))
    return worth.character(who) - 10 * bool(who.free_slots) if who else 0.0


def answer(judge: Judge, s: State, question: Question) -> Answer | None:
    code, form, term = question.text.code, question.form, question.text.params.get("term")
    if code == monitoring.WHICH_FREQUENCY.code:
        hinted = [a for a in question.answers if HINT in s.world.known and a.pick in HINTED]
        return (hinted or question.answers)[0]
    if code == monitoring.WHAT_ORDER.code and isinstance(form, Selection):
        cards = sorted(form.cards, key=lambda card: -worth.in_hand(s.world, card))
        return Answer(form.verb, cards=tuple(cards))
    if code == events.WHAT_ORDER.code and isinstance(form, Selection):
        return Answer(form.verb, cards=_harmless_first(s, form.cards))
    if code == abilities.FIGHT.code and question.seat is not None:
        return _pay_up_to(
            judge, s, question, worth.exposure(s.world.character(s.who(question.seat)))
        )
    if code == labs.SAVE.code:
        saved = judge.guard.use(s, str(question.text.params["place"]), -1)
        return _pay_up_to(judge, s, question, saved)
    if term == upgrades.BrokenLink.id:
        return _pay_up_to(
            judge, s, question, judge.guard.incident * (0.2 + judge.guard.next_phase(s))
        )
    return question.answers[0] if isinstance(FEATURES.get(str(term)), Restocking) else None


def on_a_hunch(judge: Judge, s: State, event: str) -> bool | None:
    """Whether to play an event that draws or looks at cards; None for any other."""
    if event == ExperimentalVaccine.id:
        return s.incidents >= 3 and s.player_deck.size > 4
    if event == events.ItWorkedTheFirstTime.id and events.HiddenStockpile.id in s.player_discard:
        return (s.reserve >= 4 and s.turn.actions > 0) or None
    if event == events.ExtendedForecast.id:
        return not s.turn.actions and judge.guard.next_phase(s) > 0.7
    if event == events.CautiousApproach.id:
        room = hand_limit(s, s.turn.seat) - len(s.seats[s.turn.seat].hand)
        return s.turn.actions > 0 and room >= 2 and s.player_deck.size > 14
    return None


def _pay_up_to(judge: Judge, s: State, question: Question, limit: float) -> Answer:
    paying = [answer for answer in question.answers if answer.card]
    cheapest = min(paying, key=lambda answer: judge.keeping(s, answer.card), default=DECLINE)
    return cheapest if cheapest.card and judge.keeping(s, cheapest.card) < limit else DECLINE


def _harmless_first(s: State, cards: tuple[str, ...]) -> tuple[str, ...]:
    """Cards that will find a cube go first. One that diverts goes above the first that will not."""
    cubes = dict(s.supplies)
    harmless: list[str] = []
    harmful: list[str] = []
    for card in cards:
        if city := CARDS[card].place:
            cubes[city] = cubes.get(city, 0) - 1
            (harmless if cubes[city] >= 0 else harmful).append(card)
    for at, card in enumerate(card for card in cards if not CARDS[card].place):
        harmful.insert(2 * at, card)
    return (*harmless, *harmful)
