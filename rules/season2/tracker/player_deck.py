"""A real player deck, of which only the size of each pile and its epidemics are known."""

from ...kernel.decks import Pile, PiledDeck

UNSEEN = "?"


def unseen_deck(piles: list[tuple[int, int]]) -> PiledDeck:
    """A deck from each pile's size and epidemics, top first."""
    slots = [{"ordinary": size - hidden, "epidemic": hidden} for size, hidden in piles if size]
    pools = {
        pool: tuple(f"{UNSEEN}{pool}:{n}" for n in range(sum(each[pool] for each in slots)))
        for pool in ("ordinary", "epidemic")
    }
    return PiledDeck("player", pools, tuple(Pile(f"player/{i}", p, p) for i, p in enumerate(slots)))


def after_drawing(deck: PiledDeck, cards: int, epidemics: int) -> tuple[PiledDeck, bool]:
    """The deck less its top cards, and whether a well-built one could have given them.

    If it could not, the epidemics are moved between piles as little as the draw requires.
    """
    piles, carried, as_built = [], 0, cards <= deck.size
    for pile in deck.piles:
        size, hidden = sum(pile.left.values()), pile.left["epidemic"] + carried
        taken = min(cards, size)
        found = min(hidden, epidemics)
        carried = max(0, hidden - found - (size - taken))
        as_built &= found <= taken and not carried
        piles.append((size - taken, hidden - found - carried))
        cards, epidemics = cards - taken, epidemics - found
    return unseen_deck(piles), as_built and not epidemics
