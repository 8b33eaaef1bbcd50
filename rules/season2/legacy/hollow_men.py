"""The Hollow Men: stickers C, D, G, P, S, T, U and W."""

from collections.abc import Iterable

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer
from ..catalogue import CARDS, PLACES
from ..effects import Effect, Use
from ..ending import finish
from ..exposure import Expose, exposures
from ..grid import set_population
from ..hooks import Feature, word
from ..infection import EPIDEMIC, SET_UP, DrawInfection, Infect
from ..phrases import phrase
from ..pieces import Piece, in_the_box, lift, put
from ..setup import FirstInfections
from ..state import State, Step
from ..verbs import CHOOSE
from ..world import GameResult, World
from .buildings import Shelter, Tower
from .sticker import Rule

MOST_IN_A_PLACE = 3

GATHER = word(
    "gather",
    _("Hollow Men Gather"),
    _("Keep drawing. The next city gets a Hollow Man in place of an infection."),
    kind="card",
    icon="users",
)
OVERRUN = word("overrun-ending", _("The Hollow Men were too many"), kind="ending")
THIRD_COUNTS = word(
    "third-hollow-man",
    _("The third Hollow Man costs population"),
    _("Normally a city shrinks only when a fourth Hollow Man would be placed."),
    kind="option",
)
ONLY_OWN_MOVES = word(
    "only-own-moves-expose",
    _("Hollow Men expose only on your own moves"),
    _("Normally they expose you however you leave, by an event or another player too."),
    kind="option",
)

WILL_EXPOSE = phrase("will-expose", _("Leaving {place} exposes {who}, which can be for good."))
WERE_THERE = phrase("had-hollow-men", _("Hollow Men were there at the end."))
ARRIVED = phrase("hollow-man-placed", _("A Hollow Man came to {place}."), "bad")
SACKED = phrase("sacked", _("Hollow Men sacked {place}."), "alarm")
SHELTERED = phrase("sheltered", _("The shelter kept the people of {place} safe."), "good")
REMOVED = phrase("hollow-man-removed", _("{cause} drove a Hollow Man out of {place}."), "good")
LURED = phrase("hollow-man-moved", _("{cause} lured a Hollow Man from {place} to {to}."))


class HollowMen(Piece):
    id = "hollow-men"
    name = _("Hollow Men")
    text = _("Raiders, at most 3 in a place. They expose whoever leaves it, and cost it people.")
    icon = "users"
    shape = "figure"
    supply = 24


def occupied(s: State) -> list[str]:
    return list(dict.fromkeys(s.pieces.get(HollowMen.id, ())))


def remove_one(s: State, place: str, cause: str) -> None:
    lift(s, HollowMen.id, place)
    s.tell(REMOVED(cause=cause, place=place))


class Luring(Feature):
    """Moves a Hollow Man from `place` to the adjacent `to`."""

    def lures(self, s: State, place: str) -> Iterable[Answer]:
        for to in s.world.neighbours(place):
            if s.count(HollowMen.id, to) < MOST_IN_A_PLACE:
                yield Answer(self.id, place=place, to=to)

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        lift(s, HollowMen.id, answer.place)
        put(s, HollowMen.id, answer.to)
        s.tell(LURED(cause=self.id, place=answer.place, to=answer.to))


class DrivingOut(Effect):
    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        return (Answer(CHOOSE, place=place) for place in occupied(s))

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        remove_one(s, answer.place, self.id)


class GatherSetUp(Rule):
    id = "gather-set-up"
    label = "C"
    setup_step = 1
    name = _("Gather cards at set-up")
    text = _("Every game starts with all the Gather cards on the infection discard pile.")

    def board_prepared(self, s: State) -> None:
        s.infection_discard += tuple(c for c in s.world.cards if CARDS[c].feature == GATHER)


class HollowMenSetUp(Rule):
    id = "hollow-men-set-up"
    label = "D"
    setup_step = 4
    name = _("Hollow Men at set-up")
    text = _("Of the 9 infection cards at set-up, the last 3 each place a Hollow Man instead.")

    def instead(self, step: Step, s: State) -> Step:
        if isinstance(step, FirstInfections):
            return FirstInfections((SET_UP,) * 6 + (GATHER,) * 3)
        return step


class HollowMenExposure(Rule):
    id = "hollow-men-exposure"
    label = "G"
    name = _("Escaping the Hollow Men")
    text = _("Leaving a place that holds any Hollow Men exposes you once.")
    includes = (HollowMen.id,)

    def move_warning(self, s: State, seat: int, to: str, mover: int | None) -> Fact | None:
        exposed = self._exposes(s, seat, mover)
        return WILL_EXPOSE(who=s.who(seat), place=s.at(seat)) if exposed else None

    def _exposes(self, s: State, seat: int, mover: int | None) -> bool:
        spared = mover != seat and ONLY_OWN_MOVES in s.world.options
        present = s.count(HollowMen.id, s.at(seat))
        return bool(present and not spared and exposures(s, seat, HollowMen.id))

    def leaving(self, s: State, seat: int, to: str, mover: int | None) -> None:
        if self._exposes(s, seat, mover):
            s.then_or_instead(Expose(seat, s.who(seat), HollowMen.id), seat)


class Gathering(Rule):
    id = "gathering"
    label = "S"
    name = _("Drawing a Gather card")
    text = _(
        "Keep drawing until you reach a city. It gets 1 Hollow Man and no infection. If it has "
        "3 already, its population falls by 1 instead."
    )

    def instead(self, step: Step, s: State) -> Step:
        if not isinstance(step, Infect):
            return step
        if CARDS[step.card].feature == GATHER:
            return Gather(step.cause)
        return PlaceHollowMan(step.card) if step.cause == GATHER else step

    def diverts(self, world: World, card: str) -> bool:
        return CARDS[card].feature == GATHER


class GatherRate(Rule):
    id = "gather-rate"
    label = "T"
    name = _("Gather cards and the infection rate")
    text = _(
        "A Gather card does not count against the infection rate; the city after it does. "
        "Drawn for an epidemic, it does nothing and is not replaced."
    )


class Gather(Step, frozen=True, tag="gather"):
    cause: str

    def run(self, s: State) -> None:
        if self.cause != EPIDEMIC:
            s.then(DrawInfection(GATHER))


class PlaceHollowMan(Step, frozen=True, tag="place-hollow-man"):
    card: str

    def run(self, s: State) -> None:
        city = CARDS[self.card].place
        sacked = s.count(HollowMen.id, city) == MOST_IN_A_PLACE
        if not sacked and in_the_box(s, HollowMen.id):
            put(s, HollowMen.id, city)
            s.tell(ARRIVED(place=city))
            full = s.count(HollowMen.id, city) == MOST_IN_A_PLACE
            sacked = full and THIRD_COUNTS in s.world.options
        elif not sacked and Overrun.id in s.world.rules:
            finish(s, OVERRUN)
        if sacked and s.count(Shelter.id, city):
            s.tell(SHELTERED(place=city))
        elif sacked:
            s.tell(SACKED(place=city))
            set_population(s, city, s.world.population[city] - 1)
        s.world.on_card(self.card).each(Feature.infection_resolved, s, self.card, GATHER)


class Overrun(Rule):
    id = "overrun"
    label = "U"
    name = _("Overrun by Hollow Men")
    text = _("You lose if a Hollow Man must be placed and all 24 are on the board.")
    includes = (OVERRUN,)


class HollowMenToll(Rule):
    id = "hollow-men-toll"
    label = "W"
    name = _("Hollow Men at game end")
    text = _("Each place with Hollow Men loses 1 population: 1 in all, even with plague.")

    def shrinks(self, why: tuple[str, ...], result: GameResult, place: str) -> tuple[str, ...]:
        return (*why, WERE_THERE.code) if place in result.pieces.get(HollowMen.id, ()) else why


class Broadcast(Luring, Rule):
    id = "broadcast"
    label = "P"
    name = _("Broadcast Misinformation")
    text = _(
        "As an action at a tower: move a Hollow Man from any city of the tower's colour to an "
        "adjacent place that holds fewer than 3, a haven if you like."
    )
    needs = _("You must be at a tower, with a Hollow Man in a city of its colour.")
    icon = "megaphone"

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        if s.count(Tower.id, s.at(seat)):
            for place in occupied(s):
                if PLACES[place].colour == PLACES[s.at(seat)].colour:
                    yield from self.lures(s, place)
