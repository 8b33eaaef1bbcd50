"""One-line positions, so that a test reads like the rule it checks.

    t = table(at="lagos", hand="lagos london airlift", job="farmer", supplies={"lagos": 2})
    t.do("sail", card="london")
    t.end_turn(draw="cairo epidemic", infect="lagos lagos london")
    assert t.told("supplies-lost", place="lagos")

A card is named by its id, its city or its feature ("city:lagos:2", "lagos", "airlift",
"produce", "epidemic"); a short name takes the lowest-numbered copy that is free.
"""

from dataclasses import dataclass

import pytest

from rules import season2
from rules.kernel.decks import LayeredDeck, Pile, PiledDeck
from rules.kernel.errors import IllegalMoveError
from rules.kernel.prompts import Draw, Question, Scratch, revealed
from rules.season2.acting import END_ACTIONS, Actions
from rules.season2.catalogue import CARDS, CONTENTS, LEGACY_DECK, MONTHS, PLACES
from rules.season2.characters import WORKER, open_jobs
from rules.season2.grid import join
from rules.season2.invariants import broken_invariants
from rules.season2.phrases import PHRASES
from rules.season2.state import Seat, State, Turn
from rules.season2.turn import BeginTurn
from rules.season2.unsealing import unseal
from rules.season2.verbs import CARRY_ON, Pause

HOME = "haven-north"


def words(names):
    return names.split() if isinstance(names, str) else list(names)


def is_named(card, name):
    c = CARDS.get(card)
    return card == name or (c is not None and name in (c.place, c.feature, card.split(":")[0]))


def names(cards):
    """Cards as their short names, sorted."""
    return sorted(CARDS[card].place or card.split(":")[0] for card in cards)


def _take(pool, wanted):
    taken = []
    for name in words(wanted):
        card = next((card for card in pool if is_named(card, name)), None)
        assert card, f"There is no card {name!r} left to use."
        pool.remove(card)
        taken.append(card)
    return tuple(taken)


@dataclass
class seat:  # noqa: N801 - reads as a word of the position
    """A player. `job="haven-worker"` seats a worker; with no job, no job is in force."""

    at: str = HOME
    hand: str = ""
    job: str = ""
    stickers: str = ""
    cubes: int = 0
    scratched: str = ""
    lasting: str = ""


def campaign(
    *, month="january", opened=(), read_up=False, grid=(), population=None, stuck=None, **world
):
    """A campaign between games, with its five characters c1 to c5.

    `opened` packages, doors and cards add their components; their one-off effects and new
    characters are left out. `read_up` reads the legacy deck up to this month's STOP card.
    `grid` joins more places without links. Other keywords set fields of the world.
    """
    s = season2.new_campaign()
    for job in open_jobs(s.world):
        s = season2.apply(s, season2.CreateCharacter(job, HOME)).state
    s = s.copy()
    if read_up:
        stop = next(at for at, card in enumerate(LEGACY_DECK) if card.stop == month)
        unseal(s, tuple(card.id for card in LEGACY_DECK[:stop]))
    unseal(s, tuple(words(opened)))
    for place in words(grid):
        join(s, place)
    gifts = tuple(CONTENTS[id].gift for id in s.world.opened if CONTENTS[id].gift)
    changes = {
        "month": "january" if month == "prologue" else month,
        "cards": tuple(dict.fromkeys(s.world.cards + s.world.destroyed + gifts)),
        "destroyed": (),
        "population": s.world.population | (population or {}),
        "stuck": stuck or {},
    }
    return Table(State(world=s.world.change(**changes | world)))


def table(
    at=HOME,
    hand="",
    *,
    job="",
    stickers="",
    cubes=0,
    scratched="",
    lasting="",
    others=(),
    players=2,
    month="january",
    rules=(),
    supplies=None,
    plague=None,
    pieces=None,
    stockpile=None,
    incidents=None,
    rate_step=0,
    actions=4,
    tallies=None,
    discards="",
    deck=None,
    infection_discards="",
    infection_deck=None,
    begin=False,
    routine=True,
    **world,
):
    """A game in seat 0's action phase; or, with `begin`, from the start of its turn.

    `others` are the next seats, made with `seat`. `stuck={"city:lagos:1": "foundations"}`
    upgrades cards, `pieces={"centre": "lagos cairo"}` builds, `rules` adds rules in force.
    Cubes not placed are in the stockpile, unless `stockpile` is given. Any card not placed
    can be drawn next, unless `deck` or `infection_deck` lists all that is left. With
    `routine=False`, windows, consents and pauses wait for an answer. See `campaign` for the rest.
    """
    s = campaign(month=month, **world).state.copy()
    if month != "prologue":
        _open_months_cards(s, month if world.get("read_up") else "january")
    s.world = s.world.change(rules=(*s.world.rules, *words(rules)), games_begun=1)
    s.month, s.lasting = month, MONTHS[month].rules
    loose = [card for card in s.world.cards if card not in s.world.stored_cards]
    cards = [card for card in loose if not CARDS[card].for_infection_deck]
    infections = [card for card in loose if CARDS[card].for_infection_deck]

    seats = [seat(at, hand, job, stickers, cubes, scratched, lasting), *others]
    seats += [seat()] * (players - len(seats))
    s.seats = [_seated(s, number, each, cards) for number, each in enumerate(seats)]
    s.cast = tuple(player.character for player in s.seats)

    s.player_discard = _take(cards, discards)
    if deck is not None:
        cards, s.left_out = _take(cards, deck), tuple(cards)
    s.player_deck = _one_pile(cards)
    s.infection_discard = _take(infections, infection_discards)
    if infection_deck is not None:
        infections, s.game_end_area = _take(infections, infection_deck), tuple(infections)
    s.infection_deck = LayeredDeck("infection").shuffle_on_top(infections)

    s.supplies = {place: count for place, count in (supplies or {}).items() if count}
    s.plague, s.tallies, s.rate_step = dict(plague or {}), dict(tallies or {}), rate_step
    s.incidents = sum(s.plague.values()) if incidents is None else incidents
    s.pieces = {kind: tuple(words(places)) for kind, places in (pieces or {}).items()}
    spare = s.world.cubes - sum(s.supplies.values()) - sum(player.cubes for player in s.seats)
    s.stockpile = spare if stockpile is None else stockpile
    s.reserve = spare - s.stockpile

    s = s.copy()
    if begin:
        return Table(s, routine).play(BeginTurn(0))
    rehearsal = s.copy()
    BeginTurn(0).run(rehearsal)
    s.agenda = rehearsal.queued[rehearsal.queued.index(Actions()) :][::-1]
    s.turn = Turn(number=1, actions=actions)
    return Table(s, routine)


def _open_months_cards(s, month):
    first = next(at for at, card in enumerate(LEGACY_DECK) if card.stop == month)
    for card in LEGACY_DECK[first:]:
        if card.pause or card.stop not in ("", month):
            break
        unseal(s, (card.id,))


def _seated(s, number, player, cards):
    hand, lasting = _take(cards, player.hand), tuple(words(player.lasting))
    if player.job == WORKER:
        return Seat(f"{WORKER}-{number + 1}", player.at, hand, player.cubes, (WORKER, *lasting))
    who, stickers = f"c{number + 1}", (*words(player.job), *words(player.stickers))
    s.world = s.world.change_character(
        who, stickers=stickers, scratched=tuple(words(player.scratched))
    )
    for sticker in stickers:
        if sticker in s.world.stickers:
            s.world = s.world.take_sticker(sticker)
    s.world = s.world.discover(*stickers)
    return Seat(who, player.at, hand, player.cubes, lasting)


def _one_pile(cards):
    pools = {
        "ordinary": tuple(sorted(card for card in cards if CARDS[card].kind != "epidemic")),
        "epidemic": tuple(sorted(card for card in cards if CARDS[card].kind == "epidemic")),
    }
    slots = {pool: len(cards) for pool, cards in pools.items()}
    return PiledDeck("player", pools, (Pile("player/0", slots, slots),) if cards else ())


def _matches(answer, verb, slots):
    for slot, wanted in slots.items():
        got = getattr(answer, slot)
        if slot == "cards":
            fits = names(got) == sorted(words(wanted)) or sorted(got) == sorted(words(wanted))
        else:
            fits = is_named(got, wanted) if slot in ("card", "take") else got == wanted
        if not fits:
            return False
    return answer.verb == verb


def check_wording(fact):
    """A fact must carry every parameter that its sentence names."""
    PHRASES[fact.code].sentence.format(**fact.params)


class Table:
    """A state being played. Other attributes are the state's: `t.supplies`, `t.world`."""

    def __init__(self, state, routine=True, dealer=None):
        self.state, self.routine, self.dealer, self.facts = state, routine, dealer, []
        assert not broken_invariants(state), broken_invariants(state)

    def __getattr__(self, name):
        return getattr(self.state, name)

    @property
    def prompt(self):
        return season2.ask(self.state)

    @property
    def asking(self):
        """The code of the question; or "draw", "infection", "scratch"; or None at rest."""
        prompt = self.prompt
        if isinstance(prompt, Draw):
            card = CARDS.get(prompt.sources[0].cards[0])
            return "infection" if card and card.for_infection_deck else "draw"
        return "scratch" if isinstance(prompt, Scratch) else prompt and prompt.text.code

    @property
    def me(self):
        return self.seats[0]

    @property
    def actions(self):
        return self.turn.actions

    def hand(self, seat=0):
        return names(self.seats[seat].hand)

    def character(self, seat=0):
        return self.world.character(self.who(seat))

    def view(self, seat=None):
        return season2.view(self.state, seat)

    def answers(self, verb, **slots):
        offered = self.prompt.answers if isinstance(self.prompt, Question) else ()
        return [answer for answer in offered if _matches(answer, verb, slots)]

    def warning(self, verb, **slots):
        return self.view().warnings[self.answers(verb, **slots)[0]].code

    def can(self, verb, **slots):
        return bool(self.answers(verb, **slots))

    def offered(self, verb, slot, **slots):
        """The values that one slot can take, e.g. `t.offered("drive", "place")`."""
        return {getattr(answer, slot) for answer in self.answers(verb, **slots)}

    def do(self, verb, **slots):
        """Give the first offered answer that fits."""
        fitting = self.answers(verb, **slots)
        assert fitting, f"{verb} {slots} is not offered by {self.prompt}"
        return self.play(fitting[0])

    def choose(self, **slots):
        return self.do("choose", **slots)

    def play(self, move):
        """Apply an answer, a command or any step, then pass what is routine."""
        self.state, facts, _ = season2.apply(self.state, move, self.dealer)
        self.facts += facts
        assert not broken_invariants(self.state), broken_invariants(self.state)
        assert season2.load(season2.dump(self.state)) == self.state
        prompt = self.view().prompt
        for fact in (*facts, *([prompt.text] if isinstance(prompt, Question) else [])):
            check_wording(fact)
        if self.routine and isinstance(prompt, Question):
            if isinstance(self.agenda[-1], Pause):
                self.play(CARRY_ON)
            elif prompt.routine:
                self.play(prompt.routine)
        return self

    def refuses(self, move):
        """The code of the reason why a move is refused, which must change nothing."""
        before = season2.dump(self.state)
        with pytest.raises(IllegalMoveError) as refusal:
            season2.apply(self.state, move)
        assert season2.dump(self.state) == before
        check_wording(refusal.value.reason)
        return refusal.value.reason.code

    def reveal(self, outcomes):
        """Answer draws and scratches in turn: `t.reveal("lagos london")`, `t.reveal("scar")`."""
        for name in words(outcomes):
            prompt = self.prompt
            assert isinstance(prompt, Draw | Scratch), f"Nothing to reveal at {prompt}"
            possible = prompt.symbols if isinstance(prompt, Scratch) else prompt.outcomes()
            self.play(revealed(*_take(list(possible), [name])))
        return self

    def end_turn(self, draw=None, infect=""):
        """End the actions, draw (two city cards unless told), and reveal the `infect` cards.

        An epidemic's bottom card is one of `infect`. The game waits wherever these run out.
        """
        self.play(END_ACTIONS)
        if draw is None:
            draw = [card for card in self.player_deck.cards if CARDS[card].place in PLACES][-2:]
        return self.reveal(draw).reveal(infect)

    def told(self, code, **params):
        """The facts so far with this code and these parameters."""
        assert code in PHRASES, f"There is no phrase {code!r}."
        return [f for f in self.facts if f.code == code and params.items() <= f.params.items()]
