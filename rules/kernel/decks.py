"""Decks that hold what is known about them. Nothing here shuffles: draws are prompts."""

from collections.abc import Callable, Iterable
from itertools import groupby, takewhile

from msgspec import Struct, structs

from .facts import Viewer, admits
from .prompts import Draw, Source

BLANK = ""


def without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    """`cards` less one copy of `card`, which must be there."""
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


class Seen(Struct, frozen=True, omit_defaults=True):
    """A card whose place in a deck is known, the group it came from, and who knows."""

    card: str
    group: str
    by: tuple[int, ...] | None = None  # None: everyone

    def hidden_from(self, seat: Viewer) -> bool:
        return not admits(self.by, seat)


class Layer(Struct, frozen=True, omit_defaults=True):
    """Cards shuffled together, in no order; or one card of that shuffle that has been seen."""

    shuffle: str
    cards: tuple[str, ...]
    seen: Seen | None = None


class Stratum(Struct, frozen=True):
    """What one seat knows of a stretch of a deck: `size` cards out of `candidates`."""

    size: int
    candidates: tuple[str, ...]


class LayeredDeck(Struct, frozen=True, omit_defaults=True):
    """A stack of layers, top first, as a deck is when its discards keep going back on top."""

    name: str
    layers: tuple[Layer, ...] = ()
    shuffles: int = 0

    @property
    def cards(self) -> tuple[str, ...]:
        return sum([layer.cards for layer in self.layers], ())

    def shuffle_on_top(self, cards: Iterable[str]) -> "LayeredDeck":
        layer = Layer(f"{self.name}/{self.shuffles}", tuple(sorted(cards)))
        layers = (layer, *self.layers) if layer.cards else self.layers
        return LayeredDeck(self.name, layers, self.shuffles + 1)

    def draw(self, *, bottom: bool = False) -> Draw:
        layer = self.layers[-1 if bottom else 0]
        return Draw(layer.shuffle, (Source(layer.shuffle, layer.cards),), bottom)

    def remove(self, card: str) -> "LayeredDeck":
        for at, layer in enumerate(self.layers):
            if card in layer.cards:
                cards = without(layer.cards, card)
                rest = (Layer(layer.shuffle, cards),) if cards else ()
                layers = self.layers[:at] + rest + self.layers[at + 1 :]
                return LayeredDeck(self.name, layers, self.shuffles)
        return self

    def peek(self, depth: int) -> Draw:
        """The card below the top `depth`, which must have been looked at already."""
        return Draw.one_of(self.layers[depth].shuffle, self.layers[depth].cards)

    def look(self, depth: int, card: str, by: tuple[int, ...] | None = None) -> "LayeredDeck":
        layer = self.layers[depth]
        seen = Seen(card, layer.shuffle, _joined(layer.seen, by))
        split = [Layer(layer.shuffle, (card,), seen)]
        if len(layer.cards) > 1:
            split.append(Layer(layer.shuffle, without(layer.cards, card)))
        return structs.replace(
            self, layers=(*self.layers[:depth], *split, *self.layers[depth + 1 :])
        )

    def reorder(self, top: tuple[str, ...]) -> "LayeredDeck":
        looked_at = {layer.cards[0]: layer for layer in self.layers[: len(top)]}
        layers = (*(looked_at[card] for card in top), *self.layers[len(top) :])
        return structs.replace(self, layers=layers)

    def known_only_to(self, by: tuple[int, ...] | None, count: int) -> "LayeredDeck":
        """The top `count` cards must have been looked at."""
        top = (
            structs.replace(layer, seen=Seen(layer.cards[0], layer.shuffle, by))
            for layer in self.layers[:count]
        )
        return structs.replace(self, layers=(*top, *self.layers[count:]))

    def face_down(self, card: str, seat: int) -> Seen:
        """The top card as `seat` draws it unseen. Its group is "shuffle|shuffle|…".

        Cards that were looked at may have been reordered, so it could be from any of theirs.
        """
        looked_at = takewhile(lambda layer: layer.seen, self.layers[1:])
        shuffles = {layer.shuffle for layer in (self.layers[0], *looked_at)}
        return Seen(card, "|".join(sorted(shuffles)), _joined(self.layers[0].seen, (seat,)))

    def as_seen_by(self, seat: Viewer, drawn: Iterable[Seen] = ()) -> tuple[Stratum, ...]:
        """`drawn` are cards that have left the deck `face_down`."""

        def glimpsed(layer: Layer) -> bool:
            return layer.seen is not None and layer.seen.hidden_from(seat)

        # Cards seen only by others go back among their shuffle, or subtraction would find them.
        unknown: dict[str, list[str]] = {}
        for layer in self.layers:
            if layer.seen is None or glimpsed(layer):
                unknown.setdefault(layer.shuffle, []).extend(layer.cards)
        for seen in drawn:
            if seen.hidden_from(seat):
                pools = [unknown.setdefault(shuffle, []) for shuffle in seen.group.split("|")]
                joint = [*{card for pool in pools for card in pool}, seen.card]
                for shuffle, cards in unknown.items():
                    if any(cards is pool for pool in pools):
                        unknown[shuffle] = joint
        layers: list[Layer] = []
        for hidden, run in groupby(self.layers, glimpsed):
            # Latest shuffle first, as they lay before: their new order is a secret too.
            lying = list(run)
            layers += sorted(lying, key=_age, reverse=True) if hidden else lying
        return tuple(
            Stratum(1, layer.cards)
            if layer.seen and not glimpsed(layer)
            else Stratum(len(layer.cards), tuple(sorted(unknown[layer.shuffle])))
            for layer in layers
        )


def _age(layer: Layer) -> tuple[int, str]:
    return len(layer.shuffle), layer.shuffle


class Pile(Struct, frozen=True):
    """One pile of a deck: its slots for each pool, as built and as left."""

    key: str
    slots: dict[str, int]
    left: dict[str, int]


class PiledView(Struct, frozen=True):
    """What one seat knows of a piled deck. Blanks in `top` still count in piles and pools."""

    size: int
    top: tuple[str, ...]
    piles: tuple[dict[str, int], ...]
    pools: dict[str, tuple[str, ...]]


class PiledDeck(Struct, frozen=True, omit_defaults=True):
    """Piles, top first, that each got their share of some shuffled pools."""

    name: str
    pools: dict[str, tuple[str, ...]] = {}
    piles: tuple[Pile, ...] = ()
    top: tuple[Seen, ...] = ()  # looked at, in order; a group is "pile key|pool"

    @classmethod
    def shuffled(cls, name: str, pool: str, cards: Iterable[str]) -> "PiledDeck":
        shuffled = tuple(sorted(cards))
        slots = {pool: len(shuffled)}
        return cls(name, {pool: shuffled}, (Pile(name, slots, slots),) if shuffled else ())

    @property
    def size(self) -> int:
        size = len(self.top)
        for pile in self.piles:
            size += sum(pile.left.values())
        return size

    @property
    def cards(self) -> tuple[str, ...]:
        return sum(self.pools.values(), tuple([seen.card for seen in self.top]))

    def split(self, count: int, extras: dict[str, tuple[str, ...]]) -> "PiledDeck":
        """Make `count` even piles, smaller ones below, and add a card of each extra pool."""
        ((pool, cards),) = self.pools.items()
        size, larger = divmod(len(cards), count)
        piles = []
        for at in range(count):
            slots = {pool: size + (at < larger)} | dict.fromkeys(extras, 1)
            piles.append(Pile(f"{self.name}/{at}", slots, slots))
        return PiledDeck(self.name, self.pools | extras, tuple(piles))

    def draw(self) -> Draw:
        return self.peek(0)

    def peek(self, depth: int) -> Draw:
        """The card below the top `depth`, which must have been looked at already."""
        if depth < len(self.top):
            return Draw.one_of(self.top[depth].group, (self.top[depth].card,))
        pile = self.piles[0]
        sources: tuple[Source, ...] = ()
        for pool, left in pile.left.items():
            if left:
                sources += (
                    Source(f"{self.name}:{pool}", self.pools[pool], pile.slots[pool], left),
                )
        return Draw(pile.key, sources)

    def remove(self, card: str) -> "PiledDeck":
        """The deck once `card` has come off the top."""
        if self.top and self.top[0].card == card:
            return structs.replace(self, top=self.top[1:])
        return self._unpile(card, self._pool_of(card))

    def look(self, depth: int, card: str, by: tuple[int, ...] | None = None) -> "PiledDeck":
        if depth < len(self.top):
            known = self.top[depth]
            again = Seen(card, known.group, _joined(known, by))
            return structs.replace(self, top=(*self.top[:depth], again, *self.top[depth + 1 :]))
        pool = self._pool_of(card)
        deck, group = self._unpile(card, pool), f"{self.piles[0].key}|{pool}"
        return structs.replace(deck, top=(*self.top, Seen(card, group, by)))

    def draw_from_first_pile(self, alike: Callable[[str], bool]) -> "PiledDeck":
        """Count the top card to the first pile that has a looked-at card `alike` to it.

        Otherwise the piles would show, as they are drawn, how their cards were reordered.
        """
        groups = [seen.group.split("|") for seen in self.top]
        twins = [at for at, seen in enumerate(self.top) if alike(seen.card)]
        if not twins:
            return self
        first = min(twins, key=lambda at: (len(groups[at][0]), groups[at][0]))
        groups[0][0], groups[first][0] = groups[first][0], groups[0][0]
        pairs = zip(self.top, groups, strict=True)
        top = (structs.replace(seen, group="|".join(group)) for seen, group in pairs)
        return structs.replace(self, top=tuple(top))

    def reorder(self, top: tuple[str, ...]) -> "PiledDeck":
        looked_at = {seen.card: seen for seen in self.top}
        return structs.replace(self, top=(*(looked_at[c] for c in top), *self.top[len(top) :]))

    def known_only_to(self, by: tuple[int, ...] | None, count: int) -> "PiledDeck":
        top = (structs.replace(seen, by=by) for seen in self.top[:count])
        return structs.replace(self, top=(*top, *self.top[count:]))

    def as_seen_by(self, seat: Viewer) -> PiledView:
        pools = {pool: list(cards) for pool, cards in self.pools.items()}
        piles: dict[str, dict[str, int]] = {}
        for seen in self.top:
            if seen.hidden_from(seat):
                key, pool = seen.group.split("|")
                pools[pool].append(seen.card)
                _add(piles.setdefault(key, {}), {pool: 1})
        # Sorted, since the order in which hidden cards were met would give them away.
        piles = dict(sorted(piles.items(), key=lambda item: (len(item[0]), item[0])))
        for pile in self.piles:
            _add(piles.setdefault(pile.key, {}), pile.left)
        return PiledView(
            self.size,
            tuple(BLANK if seen.hidden_from(seat) else seen.card for seen in self.top),
            tuple([dict(sorted(left.items())) for left in piles.values()]),
            {pool: tuple(sorted(cards)) for pool, cards in pools.items()},
        )

    def _pool_of(self, card: str) -> str:
        for pool, cards in self.pools.items():
            if card in cards:
                return pool
        raise ValueError(f"{card} is not in the {self.name} deck.")

    def _unpile(self, card: str, pool: str) -> "PiledDeck":
        pile = self.piles[0]
        left, pools = pile.left.copy(), self.pools.copy()
        left[pool] -= 1
        pools[pool] = without(pools[pool], card)
        rest = (Pile(pile.key, pile.slots, left),) if any(left.values()) else ()
        return PiledDeck(self.name, pools, rest + self.piles[1:], self.top)


def _add(counts: dict[str, int], more: dict[str, int]) -> None:
    for pool, count in more.items():
        if count > 0:
            counts[pool] = counts.get(pool, 0) + count


def _joined(before: Seen | None, by: tuple[int, ...] | None) -> tuple[int, ...] | None:
    if before is None:
        return by
    return None if by is None or before.by is None else tuple(sorted({*before.by, *by}))
