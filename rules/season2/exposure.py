"""Exposure, scars and death."""

from ..kernel.facts import Fact
from ..kernel.facts import gettext_noop as _
from ..kernel.prompts import Answer, Question, Scratch
from .characters import TakeSeat
from .cubes import carry, pay_cubes
from .hands import discard
from .hooks import FEATURES, Feature, word
from .phrases import phrase
from .state import State, Step
from .verbs import CHOOSE
from .world import Character

BLANK, SCAR, SKULL = SYMBOLS = ("blank", "scar", "skull")

PLAGUE = word("plague", _("Plague"), icon="biohazard")
FREE_SLOT = word("free-slot", _("A free slot"), _("Nothing is covered."), icon="plus")

EXPOSED = phrase("exposed", _("{who} was exposed in {place} ({cause})."), "bad")
UNHARMED = phrase("unharmed", _("The box was blank: {who} came through unharmed."), "good")
WHAT_SHOWS = phrase("what-shows", _("Scratch box {number} on {who}'s real card. What shows?"))
WHICH_SCAR = phrase("which-scar", _("{who} gets a scar. Which one?"))
WHICH_SLOT = phrase(
    "which-slot", _("Where does {term} go on {who}'s card? What it covers is lost for good.")
)
SCARRED = phrase("scarred", _("{who} will carry a scar from now on: {term}."), "alarm")
COVERED = phrase("covered", _("{who} lost {term} under the new sticker."), "bad")
NO_SCAR = phrase("no-scar", _("There was no scar or no slot left for {who}."))
DIED = phrase("died", _("{who} died in {place}."), "alarm")


class Scar(Feature):
    kind = "scar"
    icon = "bandage"


def character_in(s: State, seat: int) -> Character:
    character = s.world.character(s.who(seat))
    assert character is not None
    return character


def exposures(s: State, seat: int, cause: str) -> int:
    return 0 if s.prologue else s.rules(seat).fold(Feature.exposures, 1, s, seat, cause)


def worst_danger(s: State, seat: int) -> tuple[int, str]:
    """How often a turn begun here exposes, and why. Dangers do not add up."""
    causes = [PLAGUE] if s.at(seat) in s.plague else []
    causes += s.rules(seat).gather(Feature.dangers, s, seat)
    counted = ((exposures(s, seat, cause), cause) for cause in causes)
    return max(counted, key=lambda danger: danger[0], default=(0, ""))


def forfeit_actions(s: State, seat: int) -> None:
    if seat == s.turn.seat:
        s.turn.actions, s.turn.forfeited = 0, True


def scratch(s: State, seat: int) -> Scratch:
    character = character_in(s, seat)
    return Scratch(character.id, len(character.scratched), SYMBOLS)


def note_scratch(s: State, seat: int, symbol: str) -> None:
    character = character_in(s, seat)
    s.world = s.world.change_character(character.id, scratched=(*character.scratched, symbol))


def die(s: State, seat: int) -> None:
    player = s.seats[seat]
    s.world = s.world.change_character(player.character, fate="died", died_at=player.place)
    s.tell(DIED(who=player.character, place=player.place))
    discard(s, seat, *player.hand)
    pay_cubes(s, seat, player.cubes)
    forfeit_actions(s, seat)
    s.then(TakeSeat(seat))


def stick_on_character(s: State, seat: int, sticker: str, over: str) -> None:
    """Put a sticker in a free slot, or over another."""
    character = character_in(s, seat)
    stickers = [*character.stickers]
    if over == FREE_SLOT:
        stickers.append(sticker)
    else:
        stickers[stickers.index(over)] = sticker
        s.tell(COVERED(who=character.id, term=over))
    s.world = s.world.change_character(character.id, stickers=tuple(stickers))
    carry(s, seat, 0)


class Expose(Step, frozen=True, tag="expose"):
    seat: int
    who: str
    cause: str

    def run(self, s: State) -> None:
        if s.who(self.seat) == self.who:  # an earlier exposure may have been fatal
            s.tell(EXPOSED(who=self.who, place=s.at(self.seat), cause=self.cause))
            s.then_or_instead(ScratchBox(self.seat), self.seat)


class ScratchBox(Step, frozen=True, tag="scratch-box"):
    seat: int

    def ask(self, s: State) -> Scratch:
        return scratch(s, self.seat)

    def revealing(self, s: State) -> Fact:
        return WHAT_SHOWS(who=s.who(self.seat), number=self.ask(s).box + 1)

    def resolve(self, s: State, answer: Answer) -> None:
        note_scratch(s, self.seat, answer.card)
        if answer.card == SKULL:
            die(s, self.seat)
        elif answer.card == SCAR:
            s.then(ChooseScar(self.seat))
        else:
            s.tell(UNHARMED(who=s.who(self.seat)))


def scar_slots(character: Character) -> list[str]:
    coverable = [id for id in character.stickers if FEATURES[id].kind != "scar"]
    return [FREE_SLOT, *coverable] if character.free_slots else coverable


def which_slot(s: State, seat: int, sticker: str, slots: list[str]) -> Question:
    answers = tuple(Answer(CHOOSE, pick=slot) for slot in slots)
    return Question(WHICH_SLOT(term=sticker, who=s.who(seat)), seat, answers)


class ChooseScar(Step, frozen=True, tag="choose-scar"):
    seat: int

    def ask(self, s: State) -> Question | None:
        scars = [id for id in s.world.stickers if isinstance(FEATURES[id], Scar)]
        if not scars or not scar_slots(character_in(s, self.seat)):
            return None
        answers = tuple(Answer(CHOOSE, pick=scar) for scar in scars)
        return Question(WHICH_SCAR(who=s.who(self.seat)), self.seat, answers)

    def run(self, s: State) -> None:
        s.tell(NO_SCAR(who=s.who(self.seat)))

    def resolve(self, s: State, answer: Answer) -> None:
        s.then(PlaceScar(self.seat, answer.pick))


class PlaceScar(Step, frozen=True, tag="place-scar"):
    seat: int
    scar: str

    def ask(self, s: State) -> Question:
        return which_slot(s, self.seat, self.scar, scar_slots(character_in(s, self.seat)))

    def resolve(self, s: State, answer: Answer) -> None:
        s.tell(SCARRED(who=s.who(self.seat), term=self.scar))
        s.world = s.world.take_sticker(self.scar)
        stick_on_character(s, self.seat, self.scar, answer.pick)
