"""The Bio-Terrorist: piles purple cubes up far from the team, and wrecks stations on the way."""

from typing import NamedTuple

from ... import classic
from ...classic import State, View
from ...classic.catalogue import CARDS, PLACES, PURPLE
from ...kernel.facts import Fact
from ...kernel.prompts import Answer, Question
from ...kernel.verbs import DISCARD
from ..advice import Plan
from . import reasons
from .geography import INDEX, NAMES, geography, mask, nearest, steps_from

END_TURN = Answer("end-turn")
MOST_STEPS = 3  # two actions and the free drive
BY_COUNT = (0.0, 2.0, 4.5, 8.0)  # a stack is worth more than its cubes, as it will break out
OUTBREAK, STATION, CARD, CAUGHT, WIN = 9.0, 6.0, 1.3, 7.0, 1000.0
# By the actions that the nearest pawn needs to get here; it takes one more to capture.
EXPOSURE = (1.0, 0.35, 0.2, 0.1)


class Plot(NamedTuple):
    worth: float
    s: State
    steps: tuple[Answer, ...]


class Saboteur:
    def __init__(self, view: View, seat: int) -> None:
        self._view, self._seat, self._world = view, seat, geography(view.links)
        hubs = mask(INDEX[place] for place in view.pieces.get("station", ()))
        rows = [steps_from(self._world, hubs, INDEX[view.seats[at].place]) for at in view.team]
        self._remote = dict(zip(NAMES, map(min, *rows), strict=True))

    def plan(self, question: Question, width: int) -> Plan:
        own = [answer for answer in question.answers if answer.by is None]
        if END_TURN in own:
            return self._turn(classic.imagine(self._view), width)
        if own[0].verb == DISCARD:
            worst = min(own, key=lambda answer: self._promise(CARDS[answer.card].place))
            return Plan((worst,), reasons.SHEDS())
        return Plan((max(own, key=lambda answer: self._promise(answer.place)),), reasons.HIDES())

    def _promise(self, place: str) -> float:
        """As somewhere to infect: far from the team, well linked, and likely to come up again."""
        if not place:
            return 0.0
        view = self._view
        recurs = any(CARDS[card].place == place for card in view.infection_discard)
        links, purple = (
            len(self._world.near[INDEX[place]]),
            view.cubes.get(place, {}).get(PURPLE, 0),
        )
        return min(5, self._remote[place]) + 0.4 * links + 1.5 * recurs + 2 * purple

    def _turn(self, s: State, width: int) -> Plan:
        ends = beam = [Plot(self._worth(s), s, ())]
        for _step in range(MOST_STEPS):
            found = [self._play(plot, answer) for plot in beam for answer in self._options(plot.s)]
            ends = ends + found
            beam = sorted(found, key=lambda plot: -plot.worth)[:width]
        best = max(ends, key=lambda plot: plot.worth)
        return Plan(best.steps or (END_TURN,), _reason(best.steps))

    def _options(self, s: State) -> list[Answer]:
        question = classic.ask(s)
        if not isinstance(question, Question) or END_TURN not in question.answers:
            return []
        own = [answer for answer in question.answers if answer.by is None and answer != END_TURN]
        charters = [answer for answer in own if answer.verb == "secret-charter-flight"]
        charters.sort(key=lambda answer: -self._promise(answer.place))
        return [answer for answer in own if answer.verb != "secret-charter-flight"] + charters[:2]

    def _play(self, plot: Plot, answer: Answer) -> Plot:
        s, steps = classic.apply(plot.s, answer).state, (*plot.steps, answer)
        worth = self._worth(s) - 0.05 * len(steps)
        if answer.verb == "draw-infection-card":  # the plan stops here, to see the card
            full = len(s.seats[self._seat].hand) >= self._view.seats[self._seat].hand_limit
            worth += (0 if full else CARD) + CARD * s.turn.actions
        return Plot(worth, s, steps)

    def _worth(self, s: State) -> float:
        if s.result:
            return WIN if s.result.hostile_won else -WIN
        me, stations = s.seats[self._seat], s.placed("station")
        worth = OUTBREAK * s.outbreaks - STATION * len(stations) + CARD * len(me.hand)
        for place in s.places_with(PURPLE):
            worth += BY_COUNT[s.count(place, PURPLE)] * (0.7 + 0.08 * min(5, self._remote[place]))
        if not me.place:
            return worth - 2 * CAUGHT
        steps = self._remote[me.place]
        if steps < len(EXPOSURE):
            worth -= (CAUGHT + CARD * len(me.hand)) * EXPOSURE[steps]
        colours = {CARDS[card].colour for card in me.hand}
        prey = mask(INDEX[at] for at in stations if PLACES[at].colour in colours)
        return worth + 2.0 * 0.6 ** nearest(self._world, prey)[INDEX[me.place]]


def _reason(steps: tuple[Answer, ...]) -> Fact:
    verbs = {step.verb for step in steps}
    for verb, phrase in (
        ("escape", reasons.FLEES),
        ("sabotage", reasons.WRECKS),
        ("infect-locally", reasons.SPREADS),
        ("infect-remotely", reasons.SPREADS),
        ("draw-infection-card", reasons.ARMS),
    ):
        if verb in verbs:
            return phrase()
    return reasons.HIDES() if steps else reasons.RESTS()
