"""The nine steps of setting up a game."""

from collections import Counter

from msgspec import structs

from ..kernel.decks import PiledDeck
from ..kernel.errors import IllegalMoveError
from ..kernel.facts import Fact
from ..kernel.facts import gettext_noop as _
from ..kernel.prompts import Answer, Draw, Question, Selection, Spread
from .catalogue import CARDS, MONTHS, Ids
from .characters import TakeSeat, is_worker, open_jobs
from .game_end import GameOver
from .hands import city_cards, infection_cards
from .hooks import FEATURES, Feature, word
from .infection import SET_UP, DrawInfection
from .legacy_deck import read_for_set_up
from .objectives import CheckObjectives, objectives
from .phrases import phrase
from .refusals import known
from .state import Seat, State, Step
from .turn import BeginTurn
from .verbs import CHOOSE
from .world import PROLOGUE, STILL_UNKNOWN, GameResult, World

HAND_SIZES = {2: 4, 3: 3, 4: 2}
EPIDEMICS = 5
FIRST_INFECTIONS = 9

SUPPLY = word("supply", _("Place the supplies"), icon="boxes")

UNDER_WAY = phrase("under-way", _("A game is under way. Finish it first."))
CAMPAIGN_OVER = phrase("campaign-over", _("This campaign is over."))
NO_WAY_BACK = phrase("no-way-back", _("The prologue cannot be played once January has begun."))
CREW_FIRST = phrase("crew-first", _("Create your five characters first."))
CATCH_UP_FIRST = phrase(
    "catch-up-first", _("Confirm your calendar and what you have opened first.")
)
NOT_ALL_KNOWN = phrase(
    "not-all-known",
    _("Play on screen needs what is still unknown. Enter it, or take it as printed."),
)
TWO_TO_FOUR = phrase("two-to-four", _("The game is for 2 to 4 players."))
ONLY_PROLOGUE = phrase("only-prologue", _("Only a prologue can be left unfinished."))
BEGAN = phrase("game-began", _("{month} began, at rationing level {number}."), "heading")
GIVEN_UP = phrase("prologue-left", _("The prologue was left unfinished."), "heading")
STOCKPILE = phrase("stockpile", _("The stockpile holds {cubes}."))
SUPPLY_GRID = phrase("supply-grid", _("Supply the grid: share out {cubes}."))
ALL_CUBES = phrase("all-cubes", _("Place exactly {cubes}, on places that can take them."))
SUPPLIED = phrase("grid-supplied", _("The grid was supplied with {cubes}."))
WHICH_EVENTS = phrase("which-events", _("Choose up to {card_count} from the rationed events."))
TOO_MANY = phrase("too-many-events", _("Your rationing level allows {card_count} at most."))
EVENTS_CHOSEN = phrase("events-chosen", _("Shuffled into the player deck: {cards}."))
DEALT = phrase("dealt", _("Player {number} was dealt {cards}."), "quiet")
PILED = phrase("epidemics-added", _("{number} epidemics went into the player deck."))


def _check_ready(s: State, *, prologue: bool) -> None:
    for refused, reason in (
        (s.agenda, UNDER_WAY),
        (s.world.catching_up, CATCH_UP_FIRST),
        (s.world.month is None, CAMPAIGN_OVER),
        (prologue and s.world.begun, NO_WAY_BACK),
        (open_jobs(s.world), CREW_FIRST),
    ):
        if refused:
            raise IllegalMoveError(reason())


def can_start(world: World) -> bool:
    """Whether there is a month to play and a crew to play it, once the table is free."""
    return not (world.month is None or world.catching_up or open_jobs(world))


def clear_table(s: State) -> None:
    empty = State(world=s.world, agenda=s.agenda, queued=s.queued, told=s.told)
    for name, value in structs.asdict(empty).items():
        setattr(s, name, value)


def loose_cards(s: State) -> list[str]:
    """The world's cards that nothing has put anywhere yet."""
    placed = {*s.player_discard, *s.infection_discard, *s.game_end_area, *s.world.stored_cards}
    return [card for card in s.world.cards if card not in placed]


def begin(s: State, players: int, *, prologue: bool) -> None:
    _open_game(s, prologue=prologue)
    if players not in HAND_SIZES:
        raise IllegalMoveError(TWO_TO_FOUR())
    s.seats = [Seat() for _seat in range(players)]


def _open_game(s: State, *, prologue: bool) -> None:
    _check_ready(s, prologue=prologue)
    clear_table(s)
    s.world = s.world.change(games_begun=s.world.games_begun + 1)
    s.month = PROLOGUE if prologue else s.world.month or ""
    s.tell(BEGAN(month=s.month, number=s.world.rationing_in(s.month)))


def epidemics_for(s: State, shuffled: Ids) -> int:
    return s.rules().fold(Feature.epidemics, EPIDEMICS, len(city_cards(shuffled)))


class StartGame(Step, frozen=True, tag="start-game"):
    players: int
    prologue: bool = False
    practice: bool = False

    def run(self, s: State) -> None:
        begin(s, self.players, prologue=self.prologue)
        if s.world.listed(STILL_UNKNOWN) and not self.practice:
            raise IllegalMoveError(NOT_ALL_KNOWN())
        s.practice = self.practice
        s.then(PrepareBoard(), ReadLegacyDeck(), SupplyGrid(), InfectGrid(), ChooseEvents())
        s.then(*(Deal(seat) for seat in s.all_seats), AddEpidemics())
        s.then(*(TakeSeat(seat) for seat in s.all_seats), CharactersChosen(), PickFirstPlayer())


def as_reported(s: State, result: GameResult) -> GameResult:
    """A result from a real table, checked. A win includes the mandatory objectives."""
    world = s.world
    places = (*result.plague, *(place for held in result.pieces.values() for place in held))
    ending = FEATURES.get(result.ending)
    known(
        *(place in world.population for place in places),
        *(term in FEATURES for term in (*result.pieces, *result.objectives)),
        *(is_worker(who) or world.character(who) for who in s.cast),
        not result.ending or (ending and ending.kind == "ending"),
    )
    implied = (o.id for o in objectives(s) if result.won and o.mandatory and o.id not in s.waived)
    achieved = tuple(dict.fromkeys((*implied, *result.objectives)))
    return structs.replace(result, prologue=s.prologue, characters=s.cast, objectives=achieved)


class CloseGame(Step, frozen=True, tag="close-game"):
    """Go through the game-end steps for a game that was played somewhere else."""

    result: GameResult

    def run(self, s: State) -> None:
        _open_game(s, prologue=self.result.prologue)
        s.tracked, s.cast = "result", self.result.characters
        # Every game has a seat to show, if only an empty one.
        s.seats = [Seat(each.id) for each in s.world.living if each.id in s.cast] or [Seat()]
        ReadLegacyDeck().run(s)
        s.then(CharactersChosen(), GameOver(as_reported(s, self.result)))


class LeavePrologue(Step, frozen=True, tag="leave-prologue"):
    def run(self, s: State) -> None:
        if not ((s.prologue or s.practice) and s.playing):
            raise IllegalMoveError(ONLY_PROLOGUE())
        clear_table(s)
        s.tell(GIVEN_UP())
        s.halt()


class PrepareBoard(Step, frozen=True, tag="prepare-board"):
    def run(self, s: State) -> None:
        month, world = MONTHS[s.month], s.world
        s.lasting = month.rules
        s.stockpile = min(world.cubes, s.rules().fold(Feature.stockpile, month.stockpile, world))
        s.reserve = world.cubes - s.stockpile
        s.tell(STOCKPILE(cubes=s.stockpile))
        s.rules().each(Feature.board_prepared, s)


class ReadLegacyDeck(Step, frozen=True, tag="read-legacy-deck"):
    def run(self, s: State) -> None:
        if not (s.prologue or s.practice):
            read_for_set_up(s)


class SupplyGrid(Step, frozen=True, tag="supply-grid"):
    def ask(self, s: State) -> Question | None:
        if not s.stockpile:
            return None
        threats = Counter(CARDS[card].place for card in infection_cards(tuple(loose_cards(s))))
        form = Spread(SUPPLY, s.stockpile, dict.fromkeys(s.world.grid, s.stockpile), dict(threats))
        even = form.even(first=tuple(sorted(s.world.grid_cities, key=lambda c: -threats[c])))
        return Question(SUPPLY_GRID(cubes=s.stockpile), None, (even,), form)

    def resolve(self, s: State, answer: Answer) -> None:
        s.tell(SUPPLIED(cubes=s.stockpile))
        s.supplies, s.stockpile = dict(answer.cubes), 0

    def why_not(self, s: State, answer: Answer) -> Fact:
        return ALL_CUBES(cubes=s.stockpile)


class InfectGrid(Step, frozen=True, tag="infect-grid"):
    def run(self, s: State) -> None:
        cards = (card for card in loose_cards(s) if CARDS[card].for_infection_deck)
        s.infection_deck = s.infection_deck.shuffle_on_top(cards)
        s.then_or_instead(FirstInfections((SET_UP,) * FIRST_INFECTIONS))


class FirstInfections(Step, frozen=True, tag="first-infections"):
    causes: Ids

    def run(self, s: State) -> None:
        s.then(*(DrawInfection(cause) for cause in self.causes))


class ChooseEvents(Step, frozen=True, tag="choose-events"):
    def ask(self, s: State) -> Question | None:
        events = tuple(card for card in loose_cards(s) if CARDS[card].kind == "rationed")
        most = min(s.world.rationing_in(s.month), len(events))
        if not most:
            return None
        answers = (Answer(CHOOSE, cards=events[:most]),)
        form = Selection(CHOOSE, events, 0, most)
        return Question(WHICH_EVENTS(card_count=most), None, answers, form)

    def run(self, s: State) -> None:
        self.resolve(s, Answer(CHOOSE))

    def resolve(self, s: State, answer: Answer) -> None:
        cards = [card for card in loose_cards(s) if not CARDS[card].for_infection_deck]
        held_back = [card for card in cards if CARDS[card].kind in ("rationed", "epidemic")]
        s.left_out = tuple(card for card in held_back if card not in answer.cards)
        shuffled = (card for card in cards if card not in s.left_out)
        s.player_deck = PiledDeck.shuffled("player", "ordinary", shuffled)
        if answer.cards:
            s.tell(EVENTS_CHOSEN(cards=answer.cards))

    def why_not(self, s: State, answer: Answer) -> Fact:
        return TOO_MANY(card_count=s.world.rationing_in(s.month))


class Deal(Step, frozen=True, tag="deal"):
    seat: int

    def ask(self, s: State) -> Draw | None:
        wanting = len(s.seats[self.seat].hand) < HAND_SIZES[len(s.seats)]
        return s.player_deck.draw() if wanting and s.player_deck.size else None

    def resolve(self, s: State, answer: Answer) -> None:
        s.player_deck = s.player_deck.remove(answer.card)
        s.seats[self.seat].hand += (answer.card,)
        s.then(self)

    def run(self, s: State) -> None:
        s.tell(DEALT(number=self.seat + 1, cards=s.seats[self.seat].hand))


class AddEpidemics(Step, frozen=True, tag="add-epidemics"):
    def run(self, s: State) -> None:
        shuffled = (*s.player_deck.cards, *(card for player in s.seats for card in player.hand))
        count = epidemics_for(s, shuffled)
        epidemics = tuple(card for card in s.left_out if CARDS[card].kind == "epidemic")[:count]
        s.left_out = tuple(card for card in s.left_out if card not in epidemics)
        s.player_deck = s.player_deck.split(len(epidemics), {"epidemic": epidemics})
        s.tell(PILED(number=len(epidemics)))


class CharactersChosen(Step, frozen=True, tag="characters-chosen"):
    def run(self, s: State) -> None:
        s.rules().each(Feature.game_begins, s)


class PickFirstPlayer(Step, frozen=True, tag="pick-first-player"):
    def ask(self, s: State) -> Draw:
        return Draw.one_of("first-player", tuple(str(seat) for seat in s.all_seats))

    def resolve(self, s: State, answer: Answer) -> None:
        s.then(CheckObjectives(), BeginTurn(int(answer.card)))
