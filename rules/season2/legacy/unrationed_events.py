"""The unrationed events that come with packages. Each is destroyed when it is used."""

from collections.abc import Iterable

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer, Question
from ..content.events import OneCitysDiscards
from ..effects import Event, Use
from ..epidemic import BEFORE_EPIDEMIC, Epidemic
from ..exposure import FREE_SLOT, Scar, character_in, stick_on_character, which_slot
from ..hands import WILL_DESTROY, destroy, infection_cards, set_aside
from ..hooks import FEATURES
from ..phrases import phrase
from ..spending import LEARNED, Ability
from ..state import State, Step
from ..verbs import CHOOSE
from ..world import Character
from .events import ClearPlague, ShelterEvent
from .havens import Restocking

WILL_LEARN = phrase("will-learn", _("{who} keeps {term} for the rest of the campaign."))
AVERTED = phrase("epidemic-averted", _("{cause} stopped the epidemic."), "good")


class DecontaminationKit(ClearPlague):
    id = "decontamination-kit"
    name = _("Decontamination Kit")
    text = _("Remove all plague from one place on the grid.")


def _renewable(character: Character) -> list[str]:
    scars = [id for id in character.stickers if isinstance(FEATURES[id], Scar)]
    return [FREE_SLOT, *scars] if character.free_slots else scars


class Renewal(Event):
    id = "renewal"
    name = _("Renewal")
    text = _("Give a character in play an ability that costs up to 2, free. It may cover a scar.")
    icon = "sparkles"
    needs = _("An ability that costs up to 2 must be left, and a character must have room for it.")
    can_wait = True

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        stickers = (FEATURES[id] for id in s.world.stickers)
        cheap = [each.id for each in stickers if isinstance(each, Ability) and each.cost <= 2]
        for seat in s.all_seats:
            character = s.world.character(s.who(seat))
            if character and _renewable(character):
                yield from (Answer(CHOOSE, pick=ability, seat=seat) for ability in cheap)

    def choice_warning(self, s: State, use: Use, answer: Answer) -> Fact | None:
        assert answer.seat is not None
        return WILL_LEARN(who=s.who(answer.seat), term=answer.pick)

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        assert answer.seat is not None
        s.then(PlaceAbility(answer.seat, answer.pick))


class PlaceAbility(Step, frozen=True, tag="place-ability"):
    seat: int
    ability: str

    def ask(self, s: State) -> Question:
        return which_slot(s, self.seat, self.ability, _renewable(character_in(s, self.seat)))

    def resolve(self, s: State, answer: Answer) -> None:
        s.tell(LEARNED(who=s.who(self.seat), term=self.ability))
        s.world = s.world.take_sticker(self.ability)
        stick_on_character(s, self.seat, self.ability, answer.pick)


class BiodomePrototype(ShelterEvent):
    id = "biodome-prototype"
    name = _("Biodome Prototype")
    text = _("Build up to 3 shelters in any cities on the grid.")
    times = 3


class Relocation(OneCitysDiscards):
    id = "relocation"
    name = _("Relocation")
    text = _(
        "Destroy up to 3 infection discards of one city for good. This also works inside an "
        "epidemic, just before the discards go back on top."
    )
    icon = "truck"
    times = 3

    def choice_warning(self, s: State, use: Use, answer: Answer) -> Fact | None:
        return WILL_DESTROY(card=answer.card)

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        destroy(s, answer.card)


class StrategicReserves(Restocking, Event):
    id = "strategic-reserves"
    name = _("Strategic Reserves")
    text = _("Move up to 8 cubes from the reserve to the stockpile.")
    icon = "warehouse"
    cubes = 8
    needs = _("The reserve is empty.")
    can_wait = True


class ExperimentalVaccine(Event):
    id = "experimental-vaccine"
    name = _("TOPAZ Experimental Vaccine")
    text = _("When an epidemic has been drawn: discard it without resolving it.")
    icon = "syringe"
    needs = _("It can only be played when an epidemic has just been drawn.")

    def possible(self, s: State, seat: int) -> bool:
        return s.awaits(Epidemic)

    def names(self, s: State, window: str) -> bool:
        return window == BEFORE_EPIDEMIC

    def happen(self, s: State, seat: int) -> None:
        s.cancel(Epidemic)
        s.tell(AVERTED(cause=self.id))


class QuietUtopia(Event):
    needs = _("A Utopia card must be on the infection discard pile.")
    can_wait = True
    times = 4

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        return (Answer(CHOOSE, card=c) for c in infection_cards(s.infection_discard, "utopia"))

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        set_aside(s, answer.card, self.id)


class RiotControl(QuietUtopia):
    id = "riot-control"
    name = _("Riot Control")
    text = _("Set aside up to 4 Utopia infection discards for the rest of the game.")
    icon = "shield"
