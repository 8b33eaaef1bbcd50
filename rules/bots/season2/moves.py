"""Which of the legal answers are worth trying."""

from collections.abc import Iterable

from msgspec import structs

from ...kernel.prompts import Answer, Question, Spread
from ...kernel.verbs import TAKE
from ...season2 import State
from ...season2.catalogue import PLACES
from ...season2.content import supplies
from ...season2.content.abilities import Runner
from ...season2.content.travel import Drive
from ...season2.hooks import FEATURES, Feature
from ...season2.movement import destinations
from .judging import Judge
from .legacy import board
from .remembering import undoes, was_refused

FEW = 12  # answers that can all be tried
PAID_WITH_ANY_CARD = {Runner.id} | board.PAID_WITH_ANY_CARD


def worth_trying(judge: Judge, s: State, answers: Iterable[Answer]) -> list[Answer]:
    """One answer of each kind that differs in more than its payment, less the pointless ones."""
    kept: dict[object, tuple[float, Answer]] = {}
    for answer in answers:
        if _pointless(judge, s, answer) or undoes(s, answer) or was_refused(s, answer):
            continue
        key: object = answer
        cost = 0.0
        if answer.take or answer.verb in PAID_WITH_ANY_CARD:
            key = (answer.verb, answer.place, answer.take and s.world.face(answer.take))
            cost = sum(judge.keeping(s, card) for card in answer.cards or (answer.card,))
        elif answer.card:
            key = (structs.replace(answer, card=""), s.world.face(answer.card))
        if key not in kept or cost < kept[key][0]:
            kept[key] = (cost, answer)
    return [answer for _cost, answer in kept.values()]


def _pointless(judge: Judge, s: State, answer: Answer) -> bool:
    feature, player = FEATURES[answer.verb], s.seats[s.turn.seat]
    if feature.moves:
        reach = 2 if answer.verb in PAID_WITH_ANY_CARD and not feature.free else 1
        return bool(answer.card) and judge.routes.to(answer.place)[player.place] <= reach
    if feature.does == supplies.DeliverSupplies.id:
        if PLACES[answer.place].haven:  # one cube there frees a pawn that could not leave
            return answer.count > 1 or not _is_stuck(s)
        best = judge.guard.to_deliver(s, answer.place)[0]
        return not best - 1 <= answer.count <= best
    if answer.verb == supplies.TransferSupplies.id:
        # Taking while there are actions and giving afterwards, so cubes never go to and fro.
        return (answer.pick == TAKE) != bool(s.turn.actions) or answer.count > 2
    if answer.verb == supplies.PickUpSupplies.id:
        best = judge.guard.to_pick_up(s)[0]
        return not best <= answer.count <= best + 1
    if answer.place and type(feature).link_ends is not Feature.link_ends:
        if {player.place, answer.place} in judge.work(s).links:
            return False
        short_cut = judge.routes.to(answer.place)[player.place] > 5
        return not (judge.strategy.draws_links and (answer.place not in s.world.grid or short_cut))
    ruled_out = (aim.rules_out(s, judge.routes, answer.verb) for aim in judge.strategy.aims)
    return board.pointless(s, answer) or any(ruled_out)


def _is_stuck(s: State) -> bool:
    seat = s.turn.seat
    return not destinations(s, seat, s.world.neighbours(s.at(seat)), FEATURES[Drive.id])


def candidates(judge: Judge, s: State, question: Question) -> list[Answer]:
    """The answers to compare, for a question that comes up in the middle of something."""
    if isinstance(question.form, Spread):
        return [share_out(judge, s, question.form)]
    # An event played over the hand limit would be a decision of its own.
    plain = [a for a in question.answers if a.by is None or FEATURES[a.verb].kind == "word"]
    if len(plain) > FEW:
        plain = _shortlist(judge, s, plain) or plain
    faces = {
        (
            structs.replace(answer, card="", take=""),
            *(s.world.face(card) for card in (answer.card, answer.take) if card),
            *(seat for seat in s.all_seats if {answer.card, answer.take} & {*s.seats[seat].hand}),
        ): answer
        for answer in reversed(plain)
    }
    return list(reversed(faces.values()))


def _shortlist(judge: Judge, s: State, answers: list[Answer]) -> list[Answer]:
    first = answers[0]
    ending = [answer for answer in answers if answer.verb != first.verb]
    if first.card and first.take:  # a swap: a card that a collector wants, for their worst
        meetings = (meeting for each in judge.work(s).meetings for meeting in each)
        worst = [min(p.hand, key=lambda c: judge.keeping(s, c), default="") for p in s.seats]
        swaps = {(meeting.card, worst[meeting.taker]) for meeting in meetings}
        return [a for a in answers if (a.card, a.take) in swaps] + ending or [first]
    if first.place:
        spots, most = _hot_spots(judge, s), max(answer.count for answer in answers)
        likely = (a for a in answers if (a.to or a.place) in spots)
        own = [a for a in likely if a.seat in (None, s.turn.seat) and a.count == most]
        return own + ending if own else answers[:FEW] + ending
    return answers


def _hot_spots(judge: Judge, s: State) -> set[str]:
    """The places that an event which can reach anywhere should be tried on."""
    work = judge.work(s)
    needy = sorted(judge.guard.threats(s), key=lambda city: -judge.guard.use(s, city))
    options = (option for errand in work.errands for option in errand.options)
    ways = [(o.way, s.at(o.seat)) for o in options if o.seat == s.turn.seat]
    ways += [(m.way, s.at(m.giver)) for each in work.meetings for m in each if m.way]
    goals = (way.path(at)[-1] for way, at in ways)
    return {*needy[:4], *(player.place for player in s.seats), *goals, *work.spots}


def share_out(judge: Judge, s: State, form: Spread) -> Answer:
    """Each cube in turn to where it prevents most, or else to where a pawn can pick it up."""
    guard, pawns = judge.guard, [player.place for player in s.seats]
    cubes = dict.fromkeys(form.limits, 0)

    def gain(place: str) -> float:
        to_hand = 0.25 * guard.incident * (place in pawns)
        return guard.use(s, place, cubes[place]) + to_hand - 0.01 * cubes[place]

    for _cube in range(form.total):
        cubes[max((p for p in cubes if cubes[p] < form.limits[p]), key=gain)] += 1
    return Answer(form.verb, cubes=tuple(item for item in cubes.items() if item[1]))
