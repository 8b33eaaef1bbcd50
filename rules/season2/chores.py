"""What to do to a real box, so that it shows what the record says."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from ..kernel.facts import Fact, Phrase
from ..kernel.facts import gettext_noop as _
from .catalogue import CARDS, CONTENTS, PLACES
from .hooks import FEATURES
from .phrases import phrase
from .records.ledger import LEDGERS
from .records.markings import (
    Change,
    Changes,
    Markings,
    changed,
    differences,
    markings,
    population,
    words,
)
from .unknown import Unknown
from .world import World

# In an order that works at the table: what is opened holds the stickers for all that follows,
# and takes them back when all else is done.
Where = Literal["sealed", "board", "cards", "characters", "calendar", "resealed"]

READ_ON = phrase("box-read-on", _("Read on in the legacy deck, up to and including {sealed}."))
UNREAD = phrase("box-unread", _("Put {sealed} and all that followed back on the legacy deck."))
OPEN = phrase("box-open", _("Open {sealed}."))
CLOSE = phrase("box-close", _("Put back what came out of {sealed}, and close it."))
RULE = phrase("box-rule", _("Put rule sticker {letter} in the rulebook: {term}."))
UNRULE = phrase("box-unrule", _("Peel off or strike out rule sticker {letter} in the rulebook."))
RETIRE = phrase("box-retire", _("Destroy the card {term}."))
UNRETIRE = phrase("box-unretire", _("Put the card {term} back, or make a stand-in for it."))
REGION = phrase("box-region", _("Stick the new part of the map on the board: {places}."))
UNREGION = phrase("box-unregion", _("Cover or peel off this part of the map: {places}."))
LANE = phrase("box-lane", _("Draw a sea lane from {place} to {to}."))
LINE = phrase("box-line", _("Draw a line from {place} to {to}."))
UNLINK = phrase("box-unlink", _("Strike out the link from {place} to {to}."))
POPULATION = phrase("box-population", _("{place}: stick population {number} over {before}."))
RAISE = phrase("box-raise", _("{place}: raise the population on your board by {number}."))
LOWER = phrase("box-lower", _("{place}: lower the population on your board by {number}."))
MARK_IF = phrase("box-mark-if", _("{place}: only if its population is now 0, stick on {term}."))
MARK = phrase("box-mark", _("{place}: stick on {term}."))
UNMARK = phrase("box-unmark", _("{place}: cover or peel off {term}."))
GONE = phrase("box-gone", _("Strike {place} from the map."))
NOT_GONE = phrase("box-not-gone", _("Draw {place} in on the map again."))
JOIN = phrase("box-join", _("Add all the cards of {places} to the decks."))
LEAVE = phrase("box-leave", _("Take all the cards of {places} out of the decks."))
ADD = phrase("box-add", _("Keep with the decks: {cards}."))
REMOVE = phrase("box-remove", _("Take out of the decks: {cards}."))
STICK = phrase("box-stick", _("Stick {term} on {card}."))
UNSTICK = phrase("box-unstick", _("Peel {term} off {card}."))
CROSS = phrase("box-cross", _("Cross off boxes on {card} until {number} of {boxes} are used."))
UNCROSS = phrase(
    "box-uncross", _("Cover up crosses on {card} until only {number} of {boxes} are used.")
)
SCRATCH_AT = phrase("box-scratch-at", _("{cause}: scratch the box for {place}."))
SCRATCH_ONE = phrase("box-scratch-one", _("{cause}: scratch “{term}” for {place}."))
TICK = phrase("box-tick", _("{cause}: scratch or tick off “{term}”."))
DONE = phrase("box-done", _("Mark “{term}” as done."))
UNSCRATCH_AT = phrase("box-unscratch-at", _("{cause}: cover up the box for {place}."))
UNSCRATCH_ONE = phrase("box-unscratch-one", _("{cause}: cover up “{term}” for {place}."))
UNTICK = phrase("box-untick", _("{cause}: cover up the mark at “{term}”."))
NOT_DONE = phrase("box-not-done", _("Cover up the mark that says “{term}” is done."))
COUNT = phrase("box-count", _("{cause}: mark {number} as used in all."))
STORE = phrase("box-store", _("Move {card} to {term}."))
FETCH = phrase("box-fetch", _("Move {card} from {term} back to its deck."))
DESTROY = phrase("box-destroy", _("Destroy {card}."))
RESTORE = phrase("box-restore", _("Put {card} back, or make a stand-in for it."))
CREATE = phrase("box-create", _("{who}: fill in a character card, as {term} from {place}."))
DISMISS = phrase("box-dismiss", _("Take the character card with the job {term} out of the crew."))
HOME = phrase("box-home", _("{who}: strike out the home, and write in {place}."))
GIVE = phrase("box-give", _("{who}: stick on {term}."))
COVER = phrase("box-cover", _("{who}: stick on {term}, covering {cause}."))
TAKE = phrase("box-take", _("{who}: cover or peel off {term}."))
EXPOSE = phrase("box-expose", _("{who}: scratch exposure boxes up to box {number}."))
UNEXPOSE = phrase("box-unexpose", _("{who}: cover up the exposure boxes from box {number} on."))
BURY = phrase("box-bury", _("{who} is out of the campaign: take the card out of the box."))
UNBURY = phrase("box-unbury", _("{who} is back: put the card in the box, or fill in a new one."))
LOG_WON = phrase("box-won", _("Write in {month}, attempt {attempt}: won at rationing {number}."))
LOG_LOST = phrase("box-lost", _("Write in {month}, attempt {attempt}: lost at rationing {number}."))
UNLOG = phrase("box-unlog", _("Strike out the result of {month}, attempt {attempt}."))
RELOG_WON = phrase(
    "box-now-won", _("Correct {month}, attempt {attempt}, to: won at rationing {number}.")
)
RELOG_LOST = phrase(
    "box-now-lost", _("Correct {month}, attempt {attempt}, to: lost at rationing {number}.")
)


class Copy(Struct, frozen=True):
    """How to tell a card from others of its name, at the moment that it is wanted."""

    sticker: str
    boxes: int
    crossed: int
    store: str = ""


class Chore(Struct, frozen=True):
    where: Where
    what: Fact
    changes: Changes  # what doing it does to the box
    copy: Copy | None = None  # given where copies of the card differ


def chores(box: Markings, record: World) -> list[Chore]:
    """A difference that cannot matter, such as a sticker on a destroyed card, gets no chore."""
    todo = _Todo(differences(box, markings(record)))
    return [
        *_sealed(todo, record),
        *_board(todo, record),
        *_decks(todo, record),
        *_cards(todo, box, record),
        *_ledgers(todo, record),
        *_characters(todo, record),
        *_calendar(todo),
        *_resealed(todo, record),
    ]


class _Todo:
    def __init__(self, changes: Changes) -> None:
        self.changes = changes
        self._kinds: dict[str, list[tuple[list[str], Change]]] = defaultdict(list)
        for key, change in changes.items():
            kind, *ids = key.split()
            self._kinds[kind].append((ids, change))

    def each(self, kind: str) -> list[tuple[list[str], Change]]:
        return self._kinds[kind]

    def gained(self, kind: str) -> list[str]:
        return [" ".join(ids) for ids, (_old, new) in self.each(kind) if new is not None]

    def lost(self, kind: str) -> list[str]:
        return [" ".join(ids) for ids, (_old, new) in self.each(kind) if new is None]

    def chore(self, where: Where, what: Fact, kind: str, *ids: str) -> Chore:
        return Chore(where, what, {f"{kind} {id}": self.changes[f"{kind} {id}"] for id in ids})


def _in_deck_order(ids: list[str], kind: str) -> list[str]:
    return [id for id, contents in CONTENTS.items() if id in ids and contents.kind == kind]


def _sealed(todo: _Todo, record: World) -> Iterator[Chore]:
    opened = todo.gained("opened")
    if read := _in_deck_order(opened, "card"):
        yield todo.chore("sealed", READ_ON(sealed=read[-1]), "opened", *read)
    for kind in ("package", "door"):
        for id in (id for id in opened if CONTENTS[id].kind == kind):
            yield todo.chore("sealed", OPEN(sealed=id), "opened", id)
    for id in todo.gained("rule"):
        yield todo.chore("sealed", RULE(letter=FEATURES[id].label, term=id), "rule", id)
    for id in todo.gained("retired"):
        yield todo.chore("sealed", RETIRE(term=id), "retired", id)
    for id in todo.lost("retired"):
        yield todo.chore("sealed", UNRETIRE(term=id), "retired", id)


def _resealed(todo: _Todo, record: World) -> Iterator[Chore]:
    for id in todo.lost("rule"):
        yield todo.chore("resealed", UNRULE(letter=FEATURES[id].label), "rule", id)
    closed = todo.lost("opened")
    for id in (*_in_deck_order(closed, "door"), *_in_deck_order(closed, "package")):
        yield todo.chore("resealed", CLOSE(sealed=id), "opened", id)
    if unread := _in_deck_order(closed, "card"):
        yield todo.chore("resealed", UNREAD(sealed=unread[0]), "opened", *unread)


def _board(todo: _Todo, record: World) -> Iterator[Chore]:
    on_the_map, guessed = record.population, Unknown(record).population
    for told, regions in ((REGION, todo.gained("region")), (UNREGION, todo.lost("region"))):
        if regions:
            places = tuple(id for id, place in PLACES.items() if place.region in regions)
            yield todo.chore("board", told(places=places), "region", *regions)
    for (place,), (_old, new) in todo.each("razed"):
        if new or place in on_the_map:
            yield todo.chore("board", (GONE if new else NOT_GONE)(place=place), "razed", place)
    for kind in ("link", "struck"):
        for (a, b, sort), (_old, new) in todo.each(kind):
            drawn = bool(new) == (kind == "link")
            if not drawn or {a, b} <= on_the_map.keys():
                told = (LANE if sort == "lane" else LINE) if drawn else UNLINK
                yield todo.chore("board", told(place=a, to=b), kind, f"{a} {b} {sort}")
    for (place,), (old, new) in todo.each("population"):
        if place in on_the_map:
            was, now = population(place, old), population(place, new)
            what = POPULATION(place=place, before=was, number=now)
            if guessed(place):  # then only the difference is true
                what = (RAISE if now > was else LOWER)(place=place, number=abs(now - was))
            yield todo.chore("board", what, "population", place)
    for (place, term), (_old, new) in todo.each("mark"):
        if place in on_the_map:
            mark = MARK_IF if guessed(place) and not on_the_map[place] else MARK
            what = (mark if new else UNMARK)(place=place, term=term)
            yield todo.chore("board", what, "mark", f"{place} {term}")


def _decks(todo: _Todo, record: World) -> Iterator[Chore]:
    for told, places in ((JOIN, todo.gained("grid")), (LEAVE, todo.lost("grid"))):
        if places:
            yield todo.chore("cards", told(places=tuple(places)), "grid", *places)
    new = [card for card in todo.gained("owned") if card not in record.destroyed]
    for told, cards in ((ADD, new), (REMOVE, todo.lost("owned"))):
        if cards:
            yield todo.chore("cards", told(cards=tuple(cards)), "owned", *cards)


def _cards(todo: _Todo, box: Markings, record: World) -> Iterator[Chore]:
    kinds = ("destroyed", "stuck", "crossed", "stored")
    for card in dict.fromkeys(ids[0] for kind in kinds for ids, _change in todo.each(kind)):
        for kind in ("destroyed",) if card in record.destroyed else kinds:
            if change := todo.changes.get(f"{kind} {card}"):
                changes = {f"{kind} {card}": change}
                copy = None if f"destroyed {card}" in box else _copy(box, card)
                yield Chore("cards", _to_card(kind, card, change), changes, copy)
                box = changed(box, changes)  # the next chore describes the card as it then is


def _to_card(kind: str, card: str, change: Change) -> Fact:
    old, new = change
    if kind == "destroyed":
        return (DESTROY if new else RESTORE)(card=card)
    if kind == "crossed":
        told = CROSS if int(new or 0) > int(old or 0) else UNCROSS
        return told(card=card, number=new or 0, boxes=CARDS[card].boxes)
    put, take = (STICK, UNSTICK) if kind == "stuck" else (STORE, FETCH)
    return (put if new else take)(card=card, term=str(new or old))


def _copy(box: Markings, card: str) -> Copy | None:
    def look(id: str) -> Copy:
        scratched = sum(f" {id}/" in key for key in box if key.startswith("tick"))
        sticker, store = (str(box.get(f"{kind} {id}", "")) for kind in ("stuck", "stored"))
        return Copy(sticker, CARDS[id].boxes, int(box.get(f"crossed {id}", scratched)), store)

    def name(id: str) -> tuple[str, ...]:
        return CARDS[id].kind, CARDS[id].place, CARDS[id].feature

    namesakes = (id for id in CARDS if name(id) == name(card) and f"destroyed {id}" not in box)
    return look(card) if any(look(id) != look(card) for id in namesakes) else None


def _ledgers(todo: _Todo, record: World) -> Iterator[Chore]:
    for (id,), (_old, new) in todo.each("count"):
        yield todo.chore("cards", COUNT(cause=LEDGERS[id].term, number=new or 0), "count", id)
    for (id, item), (old, new) in todo.each("tick"):
        cause, (place, term) = LEDGERS[id].term, str(new or old).split("/")
        destroyed = FEATURES[cause].kind == "objective" and cause not in record.objectives
        if not destroyed and place in ("", *record.population):
            what = _to_box(cause, place, term, on=bool(new))
            yield todo.chore("cards", what, "tick", f"{id} {item}")


def _to_box(cause: str, place: str, term: str, *, on: bool) -> Fact:
    if place and term:
        return (SCRATCH_ONE if on else UNSCRATCH_ONE)(cause=cause, term=term, place=place)
    if place:
        return (SCRATCH_AT if on else UNSCRATCH_AT)(cause=cause, place=place)
    if term == cause:
        return (DONE if on else NOT_DONE)(term=term)
    return (TICK if on else UNTICK)(cause=cause, term=term)


def _characters(todo: _Todo, record: World) -> Iterator[Chore]:
    cards: dict[str, Changes] = defaultdict(dict)
    for kind in ("character", "home", "exposure", "sticker", "fate"):
        for (who, *rest), change in todo.each(kind):
            cards[who][" ".join((kind, who, *rest))] = change
    for who, changes in sorted(cards.items()):
        if record.character(who):
            yield from (Chore("characters", *each) for each in _character(who, changes, record))
        else:
            job = str(changes[f"character {who}"][0])
            yield Chore("characters", DISMISS(term=job), changes)


def _character(who: str, changes: Changes, record: World) -> Iterator[tuple[Fact, Changes]]:
    def take(*keys: str) -> Changes:
        return {key: changes.pop(key) for key in keys if key in changes}

    character = record.character(who)
    assert character is not None
    card, home, fate = f"character {who}", f"home {who}", f"fate {who}"
    if card in changes and changes[card][0] is None:
        what = CREATE(who=who, term=character.job, place=character.home)
        yield what, take(card, home, f"sticker {who} {character.job}")
    if fate in changes and None in changes[fate]:
        yield (BURY if character.fate else UNBURY)(who=who), take(fate)
    if character.fate:
        return
    if home in changes:
        yield HOME(who=who, place=character.home), take(home)
    if exposure := take(f"exposure {who}"):
        was, now = (len(words(boxes)) for boxes in exposure[f"exposure {who}"])
        if was != now:
            told: Phrase = EXPOSE if now > was else UNEXPOSE
            yield told(who=who, number=now + (now < was)), exposure
    stickers = {key.split()[2]: key for key in changes if key.startswith("sticker")}
    going = [term for term in stickers if term not in character.stickers]
    # Only a scar is stuck over another sticker, and never over a scar.
    covered = [term for term in going if FEATURES[term].kind != "scar"]
    coming = [term for term in stickers if term in character.stickers]
    scars = [term for term in reversed(coming) if FEATURES[term].kind == "scar"]
    under = dict(zip(scars, covered, strict=False))
    for term in going:
        if term not in under.values():
            yield TAKE(who=who, term=term), take(stickers[term], card)
    for term in coming:
        if term in under:
            what = COVER(who=who, term=term, cause=under[term])
            yield what, take(stickers[term], stickers[under[term]], card)
        else:
            yield GIVE(who=who, term=term), take(stickers[term], card)


def _calendar(todo: _Todo) -> Iterator[Chore]:
    for (month, attempt), (old, new) in todo.each("result"):
        if new:
            result, level = words(new)
            won, lost = (RELOG_WON, RELOG_LOST) if old else (LOG_WON, LOG_LOST)
            told = won if result == "won" else lost
            what = told(month=month, attempt=int(attempt), number=int(level))
        else:
            what = UNLOG(month=month, attempt=int(attempt))
        yield todo.chore("calendar", what, "result", f"{month} {attempt}")
