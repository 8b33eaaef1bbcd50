"""The five starting jobs, and the haven worker who has none."""

from collections.abc import Iterable

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer, Question
from ...kernel.verbs import GIVE
from ..characters import WORKER, Job
from ..consent import WithConsent
from ..cubes import pay_cubes
from ..exposure import ScratchBox, forfeit_actions
from ..hands import discard
from ..hooks import Feature
from ..movement import destinations, move, move_warning
from ..phrases import phrase
from ..state import State, Step
from ..verbs import CHOOSE
from .building import BuildCentre, Construction
from .supplies import CardExchange, DeliverSupplies, Delivery, MakeSupplies

SPENT = phrase("cubes-spent", _("{cause}: {who} returned {cubes} to the stockpile."))
FELL_ILL = phrase("worker-ill", _("{who} is out for now, and starts again from a haven."), "bad")
WHICH_HAVEN = phrase("which-haven", _("At which haven does {who} start again?"))
STARTED_AGAIN = phrase("worker-back", _("{who} started again from {place}."))


class MovesAnyPawn(WithConsent):
    def warning(self, s: State, answer: Answer) -> Fact | None:
        assert answer.seat is not None
        return move_warning(s, answer.seat, answer.place, s.turn.seat)

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        assert answer.seat is not None
        move(s, answer.seat, answer.place, self, seat)


class Administrator(MovesAnyPawn, Job):
    id = "administrator"
    name = _("Administrator")
    text = _("Once a turn, as an action: move any pawn, yours included, to another pawn.")
    needs = _("The pawns must stand in different places.")
    icon = "users"
    once = True

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        places = dict.fromkeys(player.place for player in s.seats)
        for moved in s.all_seats:
            for place in destinations(s, moved, places, self):
                yield Answer(self.id, seat=moved, place=place)


class Instructor(CardExchange, Job):
    id = "instructor"
    name = _("Instructor")
    text = _("Once a turn, as an action: give any one card to a character at your place.")
    needs = _("You need a card, and another character where you stand.")
    icon = "graduation-cap"
    once = True

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        for other in s.with_seat(seat):
            for card in s.seats[seat].hand:
                yield Answer(self.id, pick=GIVE, card=card, seat=other)


class Farmer(Delivery, Job):
    id = "farmer"
    name = _("Farmer")
    text = _("Once a turn, straight after making supplies, you may deliver supplies for free.")
    needs = _("Make supplies first.")
    icon = "wheat"
    free = once = True
    follows = MakeSupplies.id
    counts_as = DeliverSupplies.id

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        return super().options(s, seat) if s.turn.last == self.follows else ()


class Laborer(Construction, Job):
    id = "laborer"
    name = _("Laborer")
    text = _("You may build a supply centre with 2 of your cubes in place of 1 card.")
    needs = _("You need 2 cubes, and the rest of the cards for a centre in your city.")
    icon = "hammer"
    counts_as = BuildCentre.id
    discount = 1
    cubes = 2

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        return super().options(s, seat) if s.seats[seat].cubes >= self.cubes else ()

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        pay_cubes(s, seat, self.cubes)
        s.tell(SPENT(cause=self.id, who=s.who(seat), cubes=self.cubes))
        super().perform(s, seat, answer)


class RadioOperator(Job):
    id = "radio-operator"
    name = _("Radio Operator")
    text = _("On your turn, you can transfer supplies with any character, however far away.")
    icon = "radio"

    def transfer_partners(self, seats: list[int], s: State, seat: int) -> list[int]:
        return s.besides(seat)


class HavenWorker(Feature):
    id = WORKER
    kind = "basics"
    name = _("Haven worker")
    text = _(
        "Stands in when no character is left, with no job, abilities or scars. When exposed, "
        "a worker loses their hand and actions, and starts their next turn at a haven."
    )
    icon = "user"

    def instead(self, step: Step, s: State) -> Step:
        return WorkerFallsIll(step.seat) if isinstance(step, ScratchBox) else step


class Recovering(Feature):
    id = "recovering"
    kind = "status"
    name = _("Recovering")
    text = _("The next turn starts at a haven.")
    icon = "bandage"

    def turn_begins(self, s: State, seat: int) -> None:
        s.then(WorkerReturns(seat))


class WorkerFallsIll(Step, frozen=True, tag="worker-falls-ill"):
    seat: int

    def run(self, s: State) -> None:
        s.tell(FELL_ILL(who=s.who(self.seat)))
        discard(s, self.seat, *s.seats[self.seat].hand)
        forfeit_actions(s, self.seat)
        s.seats[self.seat].lasting = (WORKER, Recovering.id)


class WorkerReturns(Step, frozen=True, tag="worker-returns"):
    seat: int

    def ask(self, s: State) -> Question:
        answers = tuple(Answer(CHOOSE, place=haven) for haven in s.world.grid_havens)
        return Question(WHICH_HAVEN(who=s.who(self.seat)), self.seat, answers)

    def resolve(self, s: State, answer: Answer) -> None:
        player = s.seats[self.seat]
        player.place, player.lasting = answer.place, (WORKER,)
        s.tell(STARTED_AGAIN(who=player.character, place=answer.place))
        s.rules(self.seat).each(Feature.arrived, s, self.seat)
