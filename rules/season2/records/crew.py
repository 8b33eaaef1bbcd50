"""Characters by hand: exposure, stickers, death, job and home."""

from typing import Literal

from ...kernel.errors import IllegalMoveError
from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ..catalogue import STARTING_HAVENS, Ids
from ..characters import JOB_TAKEN, TakeSeat, open_jobs
from ..cubes import carry
from ..exposure import BLANK, SCAR, SKULL, SYMBOLS, die
from ..hooks import FEATURES
from ..phrases import phrase
from ..refusals import known
from ..state import State
from ..world import CHARACTER_SLOTS, EXPOSURE_BOXES, Character, World
from . import sheets
from .entry import HandEntry, by_hand, differs, on_screen

SCRATCHED = {
    BLANK: by_hand("blank", _("{who} scratched exposure box {number}: it was blank.")),
    SCAR: by_hand("scar-box", _("{who} scratched exposure box {number}: a scar.")),
    SKULL: by_hand("skull-box", _("{who} scratched exposure box {number}: the skull.")),
}
UNSCRATCHED = by_hand("unscratched", _("{who} has not scratched exposure box {number}."))
GAINED = by_hand("gained", _("{who} gained the ability {term}."))
SCARRED = by_hand("scarred", _("{who} has a new scar: {term}."))
UNCOVERED = by_hand("uncovered", _("{who} still has the job {term}."))
COVERED = by_hand("covered", _("{who} lost {term} under another sticker."))
REMOVED = by_hand("sticker-removed", _("{who} does not have {term} after all."))
DIED = by_hand("died", _("{who} died in {place}."))
DIED_SOMEWHERE = by_hand("died-somewhere", _("{who} died."))
LOST = by_hand("lost", _("{who} will not be back."))
ALIVE = by_hand("alive", _("{who} is alive after all."))
HOME = by_hand("home", _("{who} comes from {place}."))
JOB = by_hand("job", _("{who} has the job {term}, not {cause}."))

TRACK_FULL = phrase("hand-track-full", _("A character has {number} exposure boxes."))
CARD_FULL = phrase(
    "hand-card-full", _("A character card has {number} slots. Say which sticker was covered.")
)
PAST_THE_SKULL = phrase("hand-past-skull", _("No box is scratched after the skull."))
NO_SCAR_BOX = phrase(
    "hand-no-scar-box", _("{who} would have more scars than scratched boxes that show one.")
)
SCAR_COVERED = phrase("hand-scar-covered", _("A scar is never covered: {term}."))
NEEDLESS = phrase("hand-covered-by-none", _("Only a scar covers {term}, and none is being added."))
NOT_ALIVE = phrase("hand-not-alive", _("{who} is no longer with you."))
NO_SKULL = phrase("hand-no-skull", _("{who} has no scratched box that shows the skull."))
SKULL_SHOWS = phrase("hand-skull-shows", _("{who} has a scratched box that shows the skull."))
NOT_A_HAVEN = phrase("hand-not-a-haven", _("{place} is not one of your three havens."))


def _character(s: State, who: str) -> Character:
    character = s.world.character(who)
    known(character)
    assert character is not None
    return character


def _seat(s: State, who: str) -> int | None:
    """Where the character sits in a game on screen."""
    return next((i for i in s.all_seats if s.who(i) == who), None) if on_screen(s) else None


def _scars(stickers: Ids) -> set[str]:
    return {id for id in stickers if FEATURES[id].kind == "scar"}


def _too_scarred(world: World) -> bool:
    """Whether the crew has more scars than its boxes and the legacy deck have given."""
    extra = (len(_scars(c.stickers)) - c.scratched.count(SCAR) for c in world.characters)
    return sum(max(0, n) for n in extra) > sum(FEATURES[id].unscratched_scars for id in world.known)


def wearable(world: World, character: Character) -> list[str]:
    """The stickers that this campaign knows and that could be on this character's card."""
    return [character.job, *(each.id for each in world.known_of_kind("ability", "scar"))]


class SetExposure(HandEntry, frozen=True, tag="hand-exposure"):
    """The scratched boxes, from the left. To add one, give those seen and one more."""

    who: str
    boxes: Ids
    seen: Ids | None = None

    def enter(self, s: State) -> None:
        before = _character(s, self.who).scratched
        known(*(box in SYMBOLS for box in self.boxes))
        if len(self.boxes) > EXPOSURE_BOXES:
            raise IllegalMoveError(TRACK_FULL(number=EXPOSURE_BOXES))
        if differs(before, self.boxes, self.seen):
            s.world = s.world.change_character(self.who, scratched=self.boxes)
            for at, box in enumerate(self.boxes):
                if before[at : at + 1] != (box,):
                    s.tell(SCRATCHED[box](who=self.who, number=at + 1))
            for at in range(len(self.boxes), len(before)):
                s.tell(UNSCRATCHED(who=self.who, number=at + 1))

    def objections(self, s: State) -> list[Fact]:
        return [PAST_THE_SKULL()] if SKULL in self.boxes[:-1] else []


class ChangeStickers(HandEntry, frozen=True, tag="hand-stickers"):
    """`cover` is gone for good; `remove` was a mistake, and goes back on its sheet."""

    who: str
    add: Ids = ()
    cover: Ids = ()
    remove: Ids = ()

    def enter(self, s: State) -> None:
        character = _character(s, self.who)
        known(*(id in wearable(s.world, character) for id in self.add))
        stickers = self._result(character)
        if len(stickers) > CHARACTER_SLOTS:
            raise IllegalMoveError(CARD_FULL(number=CHARACTER_SLOTS))
        s.world = s.world.change_character(self.who, stickers=stickers)
        for id in self._new(character):
            s.world = sheets.peel(s.world, id)
            told = {"scar": SCARRED, "job": UNCOVERED}.get(FEATURES[id].kind, GAINED)
            s.tell(told(who=self.who, term=id))
        for id in dict.fromkeys(character.stickers):
            if id in self.cover:
                s.tell(COVERED(who=self.who, term=id))
            elif id in self.remove:
                s.world = sheets.put_back(s.world, id)
                s.tell(REMOVED(who=self.who, term=id))
        if (seat := _seat(s, self.who)) is not None:
            carry(s, seat, 0)

    def objections(self, s: State) -> list[Fact]:
        character = _character(s, self.who)
        new = self._new(character)
        found = [each for id in new if id != character.job for each in sheets.missing(s.world, id)]
        if new and character.fate:
            found.append(NOT_ALIVE(who=self.who))
        scars = _scars(self._result(character))
        after = s.world.change_character(self.who, stickers=self._result(character))
        if _scars(new) and len(scars) > character.scratched.count(SCAR) and _too_scarred(after):
            found.append(NO_SCAR_BOX(who=self.who))
        for id in self.cover:
            if id in _scars(character.stickers):
                found.append(SCAR_COVERED(term=id))
            elif id in character.stickers and not scars:
                found.append(NEEDLESS(term=id))
        return found

    def _new(self, character: Character) -> Ids:
        return tuple(id for id in dict.fromkeys(self.add) if id not in character.stickers)

    def _result(self, character: Character) -> Ids:
        """A new scar takes the slot of what it covers."""
        new = [id for id in self._new(character) for _slot in range(FEATURES[id].slots)]
        stickers = []
        for id in character.stickers:
            over = next((each for each in new if FEATURES[each].kind == "scar"), None)
            if id in self.cover and over:
                new.remove(over)
                stickers.append(over)
            elif id not in (*self.cover, *self.remove):
                stickers.append(id)
        return (*stickers, *new)


class SetFate(HandEntry, frozen=True, tag="hand-fate"):
    """An empty `fate` is alive; an empty `place` is unknown. `seen` is the two of them."""

    who: str
    fate: Literal["", "died", "lost"]
    place: str = ""
    seen: tuple[str, str] | None = None

    def enter(self, s: State) -> None:
        character = _character(s, self.who)
        place = self.place if self.fate == "died" else ""
        known(place in ("", character.died_at, *s.world.population))
        if not differs((character.fate, character.died_at), (self.fate, place), self.seen):
            return
        if self.fate and not character.fate and (seat := _seat(s, self.who)) is not None:
            told = len(s.told)
            die(s, seat)
            del s.told[told]  # it is told below, with the place that was given
            place = place or (s.at(seat) if self.fate == "died" else "")
        elif self.fate and not character.fate and s.playing and s.turn.number:
            s.then(*(TakeSeat(seat) for seat in s.all_seats if s.who(seat) == self.who))
        s.world = s.world.change_character(self.who, fate=self.fate, died_at=place)
        if place:
            s.tell(DIED(who=self.who, place=place))
        else:
            s.tell({"died": DIED_SOMEWHERE, "lost": LOST, "": ALIVE}[self.fate](who=self.who))

    def objections(self, s: State) -> list[Fact]:
        character = _character(s, self.who)
        skull = SKULL in character.scratched
        if self.fate == "died" and character.fate != "died" and not skull:
            return [NO_SKULL(who=self.who)]
        return [SKULL_SHOWS(who=self.who)] if character.fate and not self.fate and skull else []


class SetHome(HandEntry, frozen=True, tag="hand-home"):
    who: str
    home: str
    seen: str | None = None

    def enter(self, s: State) -> None:
        if differs(_character(s, self.who).home, self.home, self.seen):
            known(self.home in s.world.population)
            s.world = s.world.change_character(self.who, home=self.home)
            s.tell(HOME(who=self.who, place=self.home))

    def objections(self, s: State) -> list[Fact]:
        usual = (*STARTING_HAVENS, _character(s, self.who).home)
        return [] if self.home in usual else [NOT_A_HAVEN(place=self.home)]


class SetJob(HandEntry, frozen=True, tag="hand-job"):
    """There is one sticker of each job, so whoever had this one gets the other in exchange."""

    who: str
    job: str
    seen: str | None = None

    def enter(self, s: State) -> None:
        old = _character(s, self.who).job
        if not differs(old, self.job, self.seen):
            return
        other = next((each for each in s.world.characters if each.job == self.job), None)
        if other is None and self.job not in open_jobs(s.world):
            raise IllegalMoveError(JOB_TAKEN())
        self._swap(s, self.who, old, self.job)
        if other:
            self._swap(s, other.id, self.job, old)
        else:
            s.world = s.world.change(stickers=(*s.world.take_sticker(self.job).stickers, old))

    @staticmethod
    def _swap(s: State, who: str, old: str, new: str) -> None:
        stickers = tuple(new if id == old else id for id in _character(s, who).stickers)
        s.world = s.world.change_character(who, job=new, stickers=stickers)
        s.tell(JOB(who=who, term=new, cause=old))
