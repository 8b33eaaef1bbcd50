"""The four labs, whose powers serve everyone, and the portable ones."""

from collections.abc import Iterable
from itertools import combinations

from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer, Question
from ..catalogue import CARDS, PLACES, Ids
from ..content.supplies import MakeSupplies, make_supplies
from ..effects import Effect
from ..hands import discard, holding, of_colour
from ..hooks import Feature
from ..infection import LoseSupplies
from ..phrases import phrase
from ..pieces import Marker, is_depot
from ..state import State, Step
from ..unsealing import hand_over
from ..verbs import DECLINE, DISCARD
from ..world import World

EXTRA_PER_LAB = 3

SAVE = phrase("save-a-cube", _("{term}: discard a card to save a supply cube in {place}?"))
SAVED = phrase("cube-saved", _("{cause} saved a supply cube in {place}."), "good")


class LabMarker(Marker):
    id = "lab"
    name = _("Laboratory")
    text = _("A laboratory that you have found. Its power serves everyone, wherever they are.")
    icon = "flask-conical"
    shape = "flask"
    permanent = True


class Lab(Feature):
    kind = "lab"
    icon = "flask-conical"
    includes = (LabMarker.id,)
    place: str

    def marks(self, world: World) -> Iterable[tuple[str, str]]:
        yield self.place, LabMarker.id


class Opal(Lab):
    id = "opal-lab"
    name = _("OPAL lab")
    text = _("Making supplies at a haven or supply centre gives 1 more cube.")
    place = "buenos-aires"

    def supplies_made(self, cubes: int, s: State, seat: int) -> int:
        return cubes + is_depot(s, s.at(seat))


class Jade(Lab):
    id = "jade-lab"
    name = _("JADE lab")
    text = _("An epidemic takes no more than 1 supply cube from its city.")
    place = "johannesburg"

    def epidemic_loss(self, cubes: int) -> int:
        return min(cubes, 1)


class Topaz(Lab):
    id = "topaz-lab"
    name = _("TOPAZ lab")
    text = _(
        "When an infection card is drawn, anyone may discard a city card of its colour to save "
        "1 supply cube there. It cannot stop plague."
    )
    place = "wellington"

    def instead(self, step: Step, s: State) -> Step:
        return SaveACube(step) if isinstance(step, LoseSupplies) else step


class SaveACube(Step, frozen=True, tag="save-a-cube"):
    loss: LoseSupplies

    def ask(self, s: State) -> Question | None:
        answers = tuple(
            Answer(DISCARD, by=seat, card=card)
            for seat, player in enumerate(s.seats)
            for card in of_colour(s, player.hand, PLACES[self.loss.place].colour)
        )
        text = SAVE(term=Topaz.id, place=self.loss.place)
        return Question(text, None, (*answers, DECLINE)) if answers else None

    def run(self, s: State) -> None:
        s.then(self.loss)

    def resolve(self, s: State, answer: Answer) -> None:
        if answer.by is None:
            s.then(self.loss)
            return
        discard(s, answer.by, answer.card)
        s.tell(SAVED(cause=Topaz.id, place=self.loss.place))
        s.then(LoseSupplies(self.loss.place, self.loss.cubes - 1))

    def if_left_alone(self) -> Step:
        return self.loss


class Pearl(Lab):
    id = "pearl-lab"
    name = _("PEARL lab")
    text = _("Holds the 4 doses with which a character can Self-Infect.")
    place = "lake-baikal"


class LabAssisted(Feature):
    """A way of making supplies, with any of the portable labs in hand."""

    counts_as = MakeSupplies.id
    from_reserve = False

    def lab_sets(self, s: State, seat: int) -> Iterable[Ids]:
        """A card is used in full or not at all, so only as many as there are cubes for."""
        labs = holding(s, seat, PortableLab.id)
        cubes = s.stockpile + (s.reserve if self.from_reserve else 0)
        most = min(len(labs), (cubes - 1) // EXTRA_PER_LAB)
        return (some for size in range(1, most + 1) for some in combinations(labs, size))

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        discard(s, seat, *answer.cards)
        extra = EXTRA_PER_LAB * len(answer.cards)
        make_supplies(s, seat, extra=extra, reserve=self.from_reserve)


class PortableLab(LabAssisted):
    id = "portable-lab"
    kind = "card"
    name = _("Portable Antiviral Lab")
    text = _("Discard this as you make supplies, for 3 more cubes. It is in every game's deck.")
    needs = _("The stockpile needs 4 cubes, and 3 more for each further lab.")
    icon = "flask-conical"

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        return (Answer(self.id, cards=labs) for labs in self.lab_sets(s, seat))


class FirstPortableLab(Effect):
    id = "first-portable-lab"
    name = _("Three portable labs")
    text = _("Whoever reached the haven takes one. The other two go on the discard pile.")

    def happen(self, s: State, seat: int) -> None:
        for card in [c for c in s.player_discard if CARDS[c].feature == PortableLab.id][:1]:
            hand_over(s, seat, card)
