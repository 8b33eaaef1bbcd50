"""Opening the box, packages, doors and legacy cards, and adding what they hold to the world."""

from ..kernel.facts import gettext_noop as _
from ..kernel.prompts import Answer, Question
from .catalogue import CARDS, CONTENTS, STARTING_HAVENS, Contents, Ids
from .characters import Recruit
from .effects import Happen
from .grid import join, reveal
from .hands import destroy, put_on_discards, take_from_discards
from .phrases import phrase
from .state import State, Step
from .verbs import CHOOSE, Pause
from .world import World

OPENED = phrase("opened", _("Opened: {sealed}."), "reveal")
FORCED = phrase("forced", _("Time ran out for {sealed}: it opens without being earned."), "reveal")
RETIRED = phrase("term-destroyed", _("“{term}” is gone for good."))
ONLY_PRACTICE = phrase("only-practice", _("This is practice, so what lies there stays sealed."))
UNSEALED = phrase("unsealed", _("Something new"))
WHO_GETS = phrase("who-gets", _("Who takes {card}?"))
RECEIVED = phrase("received", _("{who} received {card}."), "good")


def new_world() -> World:
    s = State(world=World(grid=STARTING_HAVENS))
    unseal(s, ("box",))
    return s.world


def unseal(s: State, ids: Ids, seat: int = 0, *, forced: bool = False) -> None:
    """Open these, and whatever they open. The group gets to look before anything is asked."""
    if s.practice:
        for id in ids:
            s.tally(id)
        s.tell(ONLY_PRACTICE())
        return
    already = len(s.world.opened)
    following = [step for id in ids for step in _open(s, CONTENTS[id], seat, forced=forced)]
    if opened := s.world.opened[already:]:
        s.then(Pause(UNSEALED(sealed=opened)), *following)


def earned(s: State, id: str) -> bool:
    """Whether it is open; or would be by now, were this not practice."""
    return id in s.world.opened or (s.practice and id in s.tallies)


def _open(s: State, contents: Contents, seat: int, *, forced: bool) -> list[Step]:
    if contents.id in s.world.opened:
        return []
    moot = any(id in s.world.opened for id in contents.if_sealed)
    s.world = s.world.change(opened=(*s.world.opened, contents.id))
    s.tell((FORCED if forced else OPENED)(sealed=contents.id))
    if moot:
        return []
    following = []
    for id in (*contents.forces, *contents.opens):
        following += _open(s, CONTENTS[id], seat, forced=id in contents.forces)
    _add(s, contents)
    if contents.gift:
        put_on_discards(s, contents.gift)
        if forced:
            destroy(s, contents.gift)
        elif s.playing:
            following.append(Gift(contents.gift))
    if forced:
        _destroy_events(s, contents.discards)
    following += [Recruit(job) for job in contents.characters]
    return following + [Happen(effect, seat) for effect in contents.effects]


def _destroy_events(s: State, cards: Ids) -> None:
    for card in cards:
        if CARDS[card].kind == "unrationed":
            if not s.playing:
                put_on_discards(s, card)
            destroy(s, card)


def _add(s: State, contents: Contents) -> None:
    retire(s, *contents.destroys)
    world = s.world.discover(*contents.effects)
    gift = (contents.gift,) if contents.gift else ()
    s.world = world.change(
        cubes=world.cubes + contents.cubes,
        cards=world.cards + contents.cards + contents.discards + gift,
        rules=world.rules + contents.rules,
        stickers=world.stickers + contents.stickers,
        objectives=world.objectives + contents.objectives,
    )
    if contents.region:
        reveal(s, contents.region)
    if contents.connects:
        join(s, contents.connects)
    if s.playing:
        s.stockpile += contents.cubes
        for card in contents.discards:
            put_on_discards(s, card)


def gain_rule(s: State, term: str) -> None:
    s.world = s.world.change(rules=(*s.world.rules, term)).discover(term)


def retire(s: State, *terms: str) -> None:
    """Destroy objectives or rule cards. Those that are gone already are passed over."""
    for term in terms:
        world = s.world
        if term in world.objectives + world.rules:
            s.world = world.change(
                objectives=tuple(id for id in world.objectives if id != term),
                rules=tuple(id for id in world.rules if id != term),
            )
            s.tell(RETIRED(term=term))


class Unseal(Step, frozen=True, tag="unseal"):
    ids: Ids
    seat: int

    def run(self, s: State) -> None:
        unseal(s, self.ids, self.seat)


class Gift(Step, frozen=True, tag="gift"):
    """The card waits on the discard pile until the group has said whose it is."""

    card: str

    def ask(self, s: State) -> Question:
        answers = tuple(Answer(CHOOSE, seat=seat) for seat in s.all_seats)
        return Question(WHO_GETS(card=self.card), None, answers)

    def resolve(self, s: State, answer: Answer) -> None:
        assert answer.seat is not None
        hand_over(s, answer.seat, self.card)


def hand_over(s: State, seat: int, card: str) -> None:
    take_from_discards(s, card)
    s.seats[seat].hand += (card,)
    s.tell(RECEIVED(who=s.who(seat), card=card))
