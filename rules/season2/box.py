"""Keeping a real box in step: what to do to it, what it should hold, and how to lay it out."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from ..kernel.facts import Fact
from ..kernel.facts import gettext_noop as _
from .calendar import YEAR
from .catalogue import CARDS, CONTENTS, PLACE_CARDS, PLACES, PRINTED_LINKS, Ids
from .hooks import FEATURES, Feature
from .legacy_deck import next_stretch
from .phrases import phrase
from .records import ledgers
from .setup import PrepareBoard
from .state import Seat, State
from .tracker.numbers import SetUp, worked_out
from .world import PROLOGUE, Character, World

# In an order that works at the table: what is opened holds the stickers for all that follows.
Where = Literal["sealed", "board", "cards", "characters", "calendar"]

READ_ON = phrase("box-read-on", _("Read on in the legacy deck, up to and including {sealed}."))
OPEN = phrase("box-open", _("Open {sealed}."))
RULE = phrase("box-rule", _("Put rule sticker {letter} in the rulebook: {term}."))
RETIRE = phrase("box-retire", _("Destroy the card {term}."))
REGION = phrase("box-region", _("Stick the new part of the map on the board: {places}."))
LANE = phrase("box-lane", _("Draw a sea lane from {place} to {to}."))
LINE = phrase("box-line", _("Draw a line from {place} to {to}."))
UNLINK = phrase("box-unlink", _("Strike out the link from {place} to {to}."))
POPULATION = phrase("box-population", _("{place}: stick population {number} over {before}."))
MARK = phrase("box-mark", _("{place}: stick on {term}."))
UNMARK = phrase("box-unmark", _("{place}: cover or peel off {term}."))
GONE = phrase("box-gone", _("Strike {place} from the map."))
JOIN = phrase("box-join", _("Add all the cards of {places} to the decks."))
LEAVE = phrase("box-leave", _("Take all the cards of {places} out of the decks."))
ADD = phrase("box-add", _("Keep with the decks: {cards}."))
STICK = phrase("box-stick", _("Stick {term} on {card}."))
UNSTICK = phrase("box-unstick", _("Peel {term} off {card}."))
CROSS = phrase("box-cross", _("Cross off boxes on {card} until {number} of {boxes} are used."))
SCRATCH_AT = phrase("box-scratch-at", _("{cause}: scratch the box for {place}."))
SCRATCH_ONE = phrase("box-scratch-one", _("{cause}: scratch “{term}” for {place}."))
TICK = phrase("box-tick", _("{cause}: scratch or tick off “{term}”."))
DONE = phrase("box-done", _("Mark “{term}” as done."))
COUNT = phrase("box-count", _("{cause}: mark {number} as used in all."))
STORE = phrase("box-store", _("Move {card} to {term}."))
FETCH = phrase("box-fetch", _("Move {card} from {term} back to its deck."))
DESTROY = phrase("box-destroy", _("Destroy {card}."))
RESTORE = phrase("box-restore", _("Put {card} back, or make a stand-in for it."))
CREATE = phrase("box-create", _("{who}: fill in a character card, as {term} from {place}."))
GIVE = phrase("box-give", _("{who}: stick on {term}."))
COVER = phrase("box-cover", _("{who}: stick on {term}, covering {cause}."))
TAKE = phrase("box-take", _("{who}: cover or peel off {term}."))
EXPOSE = phrase("box-expose", _("{who}: scratch exposure boxes up to box {number}."))
BURY = phrase("box-bury", _("{who} is out of the campaign: take the card out of the box."))
LOG_WON = phrase("box-won", _("Write in {month}, attempt {attempt}: won at rationing {number}."))
LOG_LOST = phrase("box-lost", _("Write in {month}, attempt {attempt}: lost at rationing {number}."))


class Copy(Struct, frozen=True):
    """How to tell a card from others of its name, at the moment that it is wanted."""

    sticker: str
    boxes: int
    crossed: int


class Chore(Struct, frozen=True):
    where: Where
    what: Fact
    copy: Copy | None = None  # given where copies of the card differ


def chores(before: World, after: World) -> list[Chore]:
    """What turns a box that matches `before` into one that matches `after`."""
    return [
        *(Chore("sealed", fact) for fact in _sealed(before, after)),
        *(Chore("board", fact) for fact in _board(before, after)),
        *_cards(before, after),
        *(Chore("cards", fact) for fact in _ticks(before, after)),
        *(
            Chore("characters", fact)
            for each in after.characters
            for fact in _character(before.character(each.id), each)
        ),
        *(Chore("calendar", fact) for fact in _calendar(before, after)),
    ]


def added(before: Ids, after: Ids) -> Ids:
    return tuple((Counter(after) - Counter(before)).elements())


def marks(world: World) -> list[tuple[str, str]]:
    """Pairs of a place and what is on it for good."""
    return list(world.in_force.gather(Feature.marks, world))


def stores(world: World) -> dict[str, str]:
    """The store that each card lies in, for those that are kept out of the decks."""
    return {card: f.id for f, kept in world.in_force.having(Feature.stored) for card in kept(world)}


def _sealed(before: World, after: World) -> Iterator[Fact]:
    opened = added(before.opened, after.opened)
    if read := [id for id in opened if CONTENTS[id].kind == "card"]:
        yield READ_ON(sealed=max(read, key=list(CONTENTS).index))
    for kind in ("package", "door"):
        yield from (OPEN(sealed=id) for id in opened if CONTENTS[id].kind == kind)
    for id in added(before.rules, after.rules):
        if FEATURES[id].label:
            yield RULE(letter=FEATURES[id].label, term=id)
    # Some came and went between the two worlds.
    passing = tuple(term for id in opened for term in CONTENTS[id].objectives)
    held = (*before.objectives, *before.rules, *passing)
    yield from (RETIRE(term=id) for id in added((*after.objectives, *after.rules), held))


def _board(before: World, after: World) -> Iterator[Fact]:
    if revealed := added(tuple(before.population), tuple(after.population)):
        yield REGION(places=revealed)
    yield from (GONE(place=id) for id in before.population if id not in after.population)
    for link in after.links:
        if link not in before.links and link not in PRINTED_LINKS:
            yield (LANE if link.kind == "lane" else LINE)(place=link.a, to=link.b)
    yield from (UNLINK(place=k.a, to=k.b) for k in before.links if k not in after.links)
    for place, number in after.population.items():
        if (was := before.population.get(place, PLACES[place].population)) != number:
            yield POPULATION(place=place, before=was, number=number)
    old, new = marks(before), marks(after)
    yield from (MARK(place=at, term=term) for at, term in new if (at, term) not in old)
    yield from (UNMARK(place=at, term=term) for at, term in old if (at, term) not in new)


def _cards(before: World, after: World) -> Iterator[Chore]:
    def with_cards(places: Ids) -> Ids:
        return tuple(place for place in places if PLACE_CARDS[place])

    if joined := with_cards(added(before.grid, after.grid)):
        yield Chore("cards", JOIN(places=joined))
    if left := with_cards(added(after.grid, before.grid)):
        yield Chore("cards", LEAVE(places=left))
    new = added(before.cards + before.destroyed, after.cards)
    if others := tuple(card for card in new if not CARDS[card].place):
        yield Chore("cards", ADD(cards=others))

    # Each chore changes the box, and the next one describes the card as it then is.
    box = before.change(cards=tuple(dict.fromkeys(before.cards + after.cards + after.destroyed)))
    box = box.change(cards=added(before.destroyed, box.cards))
    kept, keeping = stores(before), stores(after)
    for card in added(before.destroyed, after.destroyed):
        yield Chore("cards", DESTROY(card=card), _copy(box, card))
        box = box.change(cards=added((card,), box.cards))
    for card in after.cards:
        if card in before.destroyed:
            yield Chore("cards", RESTORE(card=card))
        if card in kept and kept[card] != keeping.get(card):
            yield Chore("cards", FETCH(card=card, term=kept[card]), _copy(box, card))
        old, sticker = before.stuck.get(card), after.stuck.get(card)
        if sticker != old:
            what = STICK(term=sticker, card=card) if sticker else UNSTICK(term=old or "", card=card)
            yield Chore("cards", what, _copy(box, card))
            others_stuck = {id: term for id, term in box.stuck.items() if id != card}
            box = box.change(stuck=others_stuck | ({card: sticker} if sticker else {}))
        used = after.crossed.get(card, 0)
        if used != before.crossed.get(card, 0) and not CARDS[card].place:
            what = CROSS(card=card, number=used, boxes=CARDS[card].boxes)
            yield Chore("cards", what, _copy(box, card))
            box = box.change(crossed=box.crossed | {card: used})
        if card in keeping and keeping[card] != kept.get(card):
            yield Chore("cards", STORE(card=card, term=keeping[card]), _copy(box, card))


def _copy(world: World, card: str) -> Copy | None:
    face = world.face(card)
    namesakes = (other for other in map(world.face, world.cards) if other[:3] == face[:3])
    if all(other == face for other in namesakes):
        return None
    return Copy(world.stuck.get(card, ""), CARDS[card].boxes, world.crossed.get(card, 0))


def _ticks(before: World, after: World) -> Iterator[Fact]:
    """Scratch boxes, tallies and checklists, which features declare as ledgers."""
    for ledger in ledgers(after):
        old, held = ledger.held(before), ledger.held(after)
        if ledger.most:
            if len(held) != len(old):
                yield COUNT(cause=ledger.term, number=len(held))
        elif ledger.part == "scratched" or ledger.id in after.objectives:
            for item in ledger.items(after):
                if item.id not in held or item.id in old:
                    continue
                if item.place and item.term:
                    yield SCRATCH_ONE(cause=ledger.term, term=item.term, place=item.place)
                elif item.place:
                    yield SCRATCH_AT(cause=ledger.term, place=item.place)
                elif item.term == ledger.term:
                    yield DONE(term=item.term)
                elif item.term:
                    yield TICK(cause=ledger.term, term=item.term)


def _character(before: Character | None, after: Character) -> Iterator[Fact]:
    who = after.id
    if before is None:
        yield CREATE(who=who, term=after.job, place=after.home)
        before = Character(who, after.job, after.home, (after.job,))
    if after.fate:
        if not before.fate:
            yield BURY(who=who)
        return
    if len(after.scratched) > len(before.scratched):
        yield EXPOSE(who=who, number=len(after.scratched))
    covered = list(dict.fromkeys(added(after.stickers, before.stickers)))
    # One that fills two slots is listed twice.
    for term in reversed(dict.fromkeys(added(before.stickers, after.stickers))):
        yield (
            COVER(who=who, term=term, cause=covered.pop()) if covered else GIVE(who=who, term=term)
        )
    yield from (TAKE(who=who, term=term) for term in covered)


def _calendar(before: World, after: World) -> Iterator[Fact]:
    written = {row.game for row in before.calendar}
    for row in after.calendar:
        if row.game not in written and row.month != PROLOGUE:
            told = LOG_WON if row.won else LOG_LOST
            yield told(month=row.month, attempt=row.attempt, number=row.rationing)


def cards_are_due(world: World) -> bool:
    """Whether the next set-up reads on in the legacy deck. The top card's back says so."""
    cards = next_stretch(world)
    reached = YEAR[: YEAR.index(world.month) + 1] if world.month else ()
    return bool(cards) and cards[0].stop in reached


def next_set_up(world: World, month: str, players: int) -> tuple[State, SetUp]:
    """The prepared board and its numbers. No legacy card is read for it."""
    s = State(world=world, month=month, seats=[Seat() for _seat in range(players)])
    PrepareBoard().run(s)
    return s, worked_out(s)
