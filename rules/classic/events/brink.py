"""The eight events from On the Brink."""

from collections.abc import Iterable

from ...kernel.decks import without
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer
from ...kernel.verbs import CHOOSE
from ..actions import Drive
from ..consent import named_seat
from ..disease import colours_in, remove_cubes
from ..effects import WHICH_CARD, WHICH_COLOUR, WHICH_PLAYER, Event, Use
from ..hands import city_cards, retrieve
from ..hooks import Feature
from ..lasting import last
from ..moments import ACTION_PHASE, BEFORE_INFECTIONS
from ..phrases import phrase
from ..setup import take_role, unused_roles
from ..state import State
from ..turn import gain_actions

REASSIGNED = phrase("reassigned", _("{who} is now {other}."), "good")
UNDER_ORDERS = phrase("under-orders", _("{who} may move {other} this turn."))
WHICH_NEW_ROLE = phrase("which-new-role", _("{term}: {who} picks a new role."))
WHICH_CUBE = phrase("which-cube", _("{term}: {who} picks a cube to remove."))


class BorrowedTime(Event):
    id = "borrowed-time"
    name = _("Borrowed Time")
    text = _("The player who is taking actions gets 2 more.")
    icon = "hourglass"
    expansion = True
    moments = (ACTION_PHASE,)
    needs = _("It can only be played while a player is taking actions.")

    def possible(self, s: State, seat: int) -> bool:
        return True

    def happen(self, s: State, seat: int) -> None:
        gain_actions(s, 2, self.id)


class CommercialTravelBan(Event):
    id = "commercial-travel-ban"
    name = _("Commercial Travel Ban")
    text = _("The infection rate is 1 until the active player’s next turn begins.")
    icon = "ban"
    expansion = stays = True
    urgent = (BEFORE_INFECTIONS,)

    def possible(self, s: State, seat: int) -> bool:
        return True

    def happen(self, s: State, seat: int) -> None:
        last(s, self.id, turns=len(s.team))

    def infection_rate(self, rate: int) -> int:
        return 1


class MobileHospital(Event):
    id = "mobile-hospital"
    name = _("Mobile Hospital")
    text = _("This turn, the active player removes 1 cube from each place that they drive to.")
    icon = "truck"
    expansion = True
    moments = (ACTION_PHASE,)
    asks = (WHICH_COLOUR,)
    automatic = True
    needs = _("It can only be played while a player has actions left.")

    def possible(self, s: State, seat: int) -> bool:
        return s.turn.actions > 0 and self.id not in s.lasting

    def happen(self, s: State, seat: int) -> None:
        last(s, self.id, turns=1)

    def arrived(self, s: State, seat: int, how: Feature) -> None:
        if seat == s.turn.seat and how.id == Drive.id:
            s.then(Use(self.id, seat))

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        return (Answer(CHOOSE, pick=colour) for colour in colours_in(s, s.at(use.seat)))

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        s.turn.treated += ((s.at(use.seat), answer.pick),)
        remove_cubes(s, s.at(use.seat), answer.pick, 1, self.id)


class ForOnePlayer(Event):
    """Its holder picks a player, who makes the second choice."""

    expansion = True
    times = at_least = 2

    def chooser(self, use: Use) -> int:
        return use.pawn if use.made else use.seat


class NewAssignment(ForOnePlayer):
    id = "new-assignment"
    name = _("New Assignment")
    text = _("One player swaps their role for any that is not in the game.")
    icon = "user-plus"
    asks = (WHICH_PLAYER, WHICH_NEW_ROLE)

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        if use.made:
            return (Answer(CHOOSE, pick=role) for role in unused_roles(s))
        return (Answer(CHOOSE, seat=seat) for seat in s.team)

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        if use.made:
            s.rules(use.pawn).each(Feature.role_left, s, use.pawn)
            s.tell(REASSIGNED(who=s.who(use.pawn), other=answer.pick))
            take_role(s, use.pawn, answer.pick)


class RapidVaccineDeployment(Event):
    id = "rapid-vaccine-deployment"
    name = _("Rapid Vaccine Deployment")
    text = _(
        "Straight after a cure, remove up to 5 cubes of its colour from places that are linked to "
        "each other, at least 1 from each."
    )
    icon = "syringe"
    expansion = True
    moments = (ACTION_PHASE,)
    times = 5
    asks = (WHICH_CUBE,)
    needs = _("It can only be played straight after a cure whose colour has cubes on the map.")
    takes_place = True

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        colour = s.memory.get(self.id, "")
        done = {made.place for made in use.made}
        reach = done.union(*(s.board.neighbours[place] for place in done))
        places = s.places_with(colour)
        return (Answer(CHOOSE, place=place) for place in places if place in reach or not done)

    def possible(self, s: State, seat: int) -> bool:
        return bool(s.turn.just_cured and s.places_with(s.turn.just_cured))

    def happen(self, s: State, seat: int) -> None:
        s.memory = s.memory | {self.id: s.turn.just_cured}
        super().happen(s, seat)

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        remove_cubes(s, answer.place, s.memory[self.id], 1, self.id)


class ReExaminedResearch(ForOnePlayer):
    id = "re-examined-research"
    name = _("Re-examined Research")
    text = _("One player takes any city card from the discard pile.")
    icon = "history"
    asks = (WHICH_PLAYER, WHICH_CARD)
    needs = _("A city card must be on the discard pile.")
    urgent = ()

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        cards = city_cards(s.player_discard)
        if use.made:
            return (Answer(CHOOSE, card=card) for card in cards)
        return (Answer(CHOOSE, seat=seat) for seat in s.team if cards)

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        if use.made:
            retrieve(s, use.pawn, answer.card, self.id)


class RemoteTreatment(Event):
    id = "remote-treatment"
    name = _("Remote Treatment")
    text = _("Remove any 2 cubes from the map.")
    icon = "radio-tower"
    asks = (WHICH_CUBE,)
    expansion = True
    times = at_least = 2
    needs = _("There are no cubes on the map.")
    takes_place = True

    def possible(self, s: State, seat: int) -> bool:
        return bool(s.cubes)

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        for place in sorted(s.cubes):
            yield from (Answer(CHOOSE, pick=c, place=place) for c in colours_in(s, place))

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        remove_cubes(s, answer.place, answer.pick, 1, self.id)


class SpecialOrders(Event):
    id = "special-orders"
    name = _("Special Orders")
    text = _("This turn, the active player may move one other pawn like their own, if it agrees.")
    icon = "megaphone"
    expansion = True
    moments = (ACTION_PHASE,)
    needs = _("The active player must have actions left, and a pawn that they cannot move yet.")

    def possible(self, s: State, seat: int) -> bool:
        return s.turn.actions > 0 and super().possible(s, seat)

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        active = s.turn.seat
        movable = s.rules(active).fold(Feature.pawns, [active], s, active)
        return (Answer(CHOOSE, seat=seat) for seat in s.team if seat not in movable)

    def involves(self, s: State, answer: Answer) -> Iterable[int]:
        return named_seat(answer)

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        assert answer.seat is not None
        s.seats[answer.seat].lasting += (self.id,)
        s.tell(UNDER_ORDERS(who=s.who(s.turn.seat), other=s.who(answer.seat)))
        last(s, self.id, turns=1)

    def pawns(self, seats: list[int], s: State, seat: int) -> list[int]:
        return [each for each in s.team if each in seats or self.id in s.seats[each].lasting]

    def lapsed(self, s: State) -> None:
        for player in s.seats:
            if self.id in player.lasting:
                player.lasting = without(player.lasting, self.id)
