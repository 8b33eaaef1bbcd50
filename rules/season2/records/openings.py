"""Doors, packages and the legacy deck by hand. They are named by the label printed on them."""

from ...kernel.errors import IllegalMoveError
from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ..catalogue import CONTENTS, LEGACY_DECK, Ids
from ..legacy_deck import OWED, RECORD_IT, month_of
from ..phrases import phrase
from ..refusals import known
from ..state import State
from ..world import World
from .closing import close
from .entry import HandEntry, by_hand, differs
from .lasting import open_for_good, set_up_choices
from .ledger import ledgers

OPENED = by_hand("opened", _("{sealed} was opened at the table."))
READ = by_hand("read", _("The legacy deck is read up to {sealed}."))

WAITS = by_hand("waits", _("{term}: you will be asked when you set up {month}."))
REVEALS = phrase(
    "hand-reveals", _("This shows what {sealed} holds. Go on only if you have opened it.")
)
EARLY = phrase(
    "hand-early",
    _(
        "Nothing that is recorded leads to {sealed} yet. If something else opened it, record "
        "that instead, and this follows by itself."
    ),
)
AHEAD = phrase("hand-ahead", _("By the calendar, {sealed} is not due yet."))
BEHIND = phrase("hand-behind", _("By the calendar, the deck should be read up to {sealed}."))
STILL_DUE = phrase("hand-still-due", _("From the legacy deck, {card_count} would be overdue."))
NO_LABEL = phrase("hand-no-label", _("Nothing in the box has that label."))


def labelled(kind: str, label: str) -> str:
    """The id of a package, door or legacy card. Case, spaces and leading zeros do not matter."""
    for contents in CONTENTS.values():
        if contents.kind == kind and contents.label and _plain(contents.label) == _plain(label):
            return contents.id
    raise IllegalMoveError(NO_LABEL())


def _plain(label: str) -> list[str]:
    spaced = "".join(each if each.isalnum() else " " for each in label.upper())
    return [part.lstrip("0") for part in spaced.split()]


def cards_read(world: World) -> Ids:
    return tuple(card.id for card in LEGACY_DECK if card.id in world.opened)


def cards_due(world: World, playing: str = "") -> Ids:
    """The legacy cards that the calendar calls for. `playing` is a game's month, if one is on."""
    ended = {row.month for row in world.calendar} | ({"end"} if world.month is None else set())
    due, month = list[str](), ""
    for card in LEGACY_DECK:
        month = card.stop or month
        if month not in ended and (card.pause or month != playing):
            break
        due.append(card.id)
    return tuple(due)


class Open(HandEntry, frozen=True, tag="hand-open"):
    """A package or a door. A forced package loses its unrationed event."""

    sealed: str
    forced: bool = False

    def enter(self, s: State) -> None:
        known(self.sealed in CONTENTS and CONTENTS[self.sealed].kind in ("package", "door"))
        if self.sealed not in s.world.opened:
            s.tell(OPENED(sealed=self.sealed))
            open_for_good(s, self.sealed, forced=self.forced)

    def objections(self, s: State) -> list[Fact]:
        world = s.world
        if self.sealed in world.opened:
            return []
        expected = [id for ledger in ledgers(world) for id in ledger.leads_to(world)]
        for card in cards_due(world, world.month or ""):
            expected += (*CONTENTS[card].forces, *CONTENTS[card].opens)
        early = [] if self.sealed in expected else [EARLY(sealed=self.sealed)]
        return [REVEALS(sealed=self.sealed), *early]


class Close(HandEntry, frozen=True, tag="hand-close"):
    sealed: str

    def enter(self, s: State) -> None:
        known(self.sealed in CONTENTS and CONTENTS[self.sealed].kind in ("package", "door"))
        close(s, self.sealed)


def _see_to(s: State, effect: str) -> None:
    """Keep a choice for its set-up; if that is past, only the group knows what it chose."""
    begun = [row.month for row in s.world.calendar] + ([s.month] if s.playing else [])
    if month_of(effect) in begun:
        s.tell(RECORD_IT(term=effect))
    else:
        s.world = s.world.add_to(OWED, effect)
        s.tell(WAITS(term=effect, month=month_of(effect)))


class ReadUpTo(HandEntry, frozen=True, tag="hand-read"):
    """Make this the last legacy card read; "" for none. What the cards force is forced."""

    card: str
    seen: str | None = None

    def enter(self, s: State) -> None:
        deck, read = [card.id for card in LEGACY_DECK], cards_read(s.world)
        known(self.card in ("", *deck))
        if differs(read[-1] if read else "", self.card, self.seen):
            count = deck.index(self.card) + 1 if self.card else 0
            if self.card:
                s.tell(READ(sealed=self.card))
            close(s, *deck[count:])
            earlier = set_up_choices(s.world)
            for card in deck[:count]:
                open_for_good(s, card)
            for effect in set_up_choices(s.world):
                if effect not in earlier:
                    _see_to(s, effect)

    def objections(self, s: State) -> list[Fact]:
        due = cards_due(s.world, s.month if s.playing else "")
        found = []
        if self.card and self.card not in s.world.opened:
            found.append(REVEALS(sealed=self.card))
        if self.card and self.card not in cards_due(s.world, s.world.month or ""):
            found.append(AHEAD(sealed=self.card))
        elif due and self.card in ("", *due[:-1]):
            found.append(BEHIND(sealed=due[-1]))
        return found

    def settles(self, objection: Fact) -> bool:
        return objection.code == STILL_DUE.code
