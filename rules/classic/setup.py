"""Starting a game: the board, the roles, the hands, the player deck and the first player."""

from ..kernel.decks import PiledDeck, without
from ..kernel.errors import IllegalMoveError
from ..kernel.facts import gettext_noop as _
from ..kernel.prompts import Answer, Draw, Question
from ..kernel.verbs import CHOOSE
from .catalogue import CARDS, CITY_CARD, COLOURS, INFECTION_CARD, PLACES, START, Ids, cards_of
from .disease import INFECTED, add_cubes
from .epidemic import Epidemic
from .hands import show, tell_of_draw
from .hooks import Feature, word
from .phrases import NOT_NOW, phrase
from .pieces import Station
from .settings import HAND_SIZES, event_cards, event_count, hostile_role, problems, team_roles
from .state import Seat, Settings, State, Step
from .turn import BeginTurn

CUBES_PER_COLOUR = 24
FIRST_INFECTIONS = (3, 3, 3, 2, 2, 2, 1, 1, 1)
ORDINARY = "ordinary"  # the player deck's pool of cities and events
EPIDEMIC_CARDS = cards_of(feature=Epidemic.id)

SET_UP = word("set-up", _("Set-up"), kind="cause")

STARTED = phrase("game-started", _("A new game, with {number} epidemics."), "heading")
NO_REMATCH = phrase("no-rematch", _("There has been no game to play again."))
WHICH_ROLE = phrase("which-role", _("Player {number} chooses a role."))
SEATED = phrase("seated", _("Player {number} is {who}."))
WHO_STARTS = phrase("who-starts", _("Who takes the first turn? The team decides."))
STARTS = phrase("starts", _("{who} goes first, holding the biggest city: {place}."))


def add_colour(s: State, colour: str, cubes: int) -> None:
    s.supply[colour] = cubes
    s.stock = s.stock | {colour: cubes}


def lay_out(s: State, settings: Settings) -> None:
    """Clear the table, and put out all that takes no shuffling."""
    empty = State()
    for name in State.__struct_fields__:
        if name not in ("games_begun", "deal", "agenda", "queued", "told"):
            setattr(s, name, getattr(empty, name))
    s.settings = settings
    s.roles = (settings.roles + ("",) * settings.players)[: settings.players]
    s.seats = [Seat(START) for _role in s.roles]
    if hostile := hostile_role(settings):
        s.hostile, s.roles, s.seats[-1] = settings.players - 1, (*s.roles[:-1], hostile), Seat()
    for colour in COLOURS:
        add_colour(s, colour, CUBES_PER_COLOUR)
    s.pieces = {Station.id: (START,)}
    s.infection_deck = s.infection_deck.shuffle_on_top(INFECTION_CARD.values())
    s.boxed = event_cards(settings)
    s.player_deck = PiledDeck.shuffled("hands", ORDINARY, CITY_CARD.values())
    s.rules().each(Feature.box_opened, s)


class StartGame(Step, frozen=True, tag="start-game"):
    """Command: begin a game. A `rematch` is dealt from the same shuffles as the last one."""

    settings: Settings
    rematch: bool = False

    def run(self, s: State) -> None:
        if s.agenda:
            raise IllegalMoveError(NOT_NOW())
        if self.rematch and not s.games_begun:
            raise IllegalMoveError(NO_REMATCH())
        if found := problems(self.settings):
            raise IllegalMoveError(found[0])
        s.games_begun += 1
        if not self.rematch:
            s.deal = s.games_begun
        lay_out(s, self.settings)
        s.tell(STARTED(number=self.settings.epidemics))
        s.then(FirstInfections(), *map(TakeRole, s.team), AddEvents())
        s.then(*map(DealHand, s.team), BuildDeck(), ChooseFirst())


class FirstInfections(Step, frozen=True, tag="first-infections"):
    def ask(self, s: State) -> Draw:
        return s.infection_deck.draw()

    def resolve(self, s: State, answer: Answer) -> None:
        card, cubes = CARDS[answer.card], FIRST_INFECTIONS[len(s.infection_discard)]
        s.infection_deck = s.infection_deck.remove(card.id)
        s.infection_discard += (card.id,)
        add_cubes(s, card.place, card.colour, cubes)
        s.tell(INFECTED(cause=SET_UP, place=card.place, cubes=cubes, term=card.colour))
        if len(s.infection_discard) < len(FIRST_INFECTIONS):
            s.then(self)
        else:
            s.rules().each(Feature.board_prepared, s)


def unused_roles(s: State) -> Ids:
    return tuple(role for role in team_roles(s.settings) if role not in s.roles)


def take_role(s: State, seat: int, role: str) -> None:
    s.roles = (*s.roles[:seat], role, *s.roles[seat + 1 :])
    s.rules(seat).each(Feature.role_taken, s, seat)


class TakeRole(Step, frozen=True, tag="take-role"):
    seat: int

    def ask(self, s: State) -> Draw | Question | None:
        if s.who(self.seat):
            return None
        if not s.settings.choose_roles:
            return Draw.one_of("roles", unused_roles(s))
        answers = tuple(Answer(CHOOSE, pick=role) for role in unused_roles(s))
        return Question(WHICH_ROLE(number=self.seat + 1), self.seat, answers)

    def run(self, s: State) -> None:
        self.resolve(s, Answer(CHOOSE, pick=s.who(self.seat)))

    def resolve(self, s: State, answer: Answer) -> None:
        take_role(s, self.seat, answer.pick or answer.card)
        s.tell(SEATED(number=self.seat + 1, who=s.who(self.seat)))


class AddEvents(Step, frozen=True, tag="add-events"):
    """Shuffle the game's events in with the cities. The rest stay in the box unseen."""

    def ask(self, s: State) -> Draw | None:
        wanted = event_count(s.settings) - (len(event_cards(s.settings)) - len(s.boxed))
        return Draw.one_of("events", s.boxed) if 0 < wanted < len(s.boxed) else None

    def resolve(self, s: State, answer: Answer) -> None:
        s.boxed = without(s.boxed, answer.card)
        _shuffle_in(s, (answer.card,))
        s.then(self)

    def run(self, s: State) -> None:
        if event_count(s.settings) == len(event_cards(s.settings)):
            _shuffle_in(s, s.boxed)
            s.boxed = ()


def _shuffle_in(s: State, cards: Ids, name: str = "hands") -> None:
    s.player_deck = PiledDeck.shuffled(name, ORDINARY, s.player_deck.cards + cards)


class DealHand(Step, frozen=True, tag="deal-hand"):
    seat: int

    def ask(self, s: State) -> Draw:
        return s.player_deck.draw()

    def resolve(self, s: State, answer: Answer) -> None:
        player = s.seats[self.seat]
        s.player_deck = s.player_deck.remove(answer.card)
        player.hand += (answer.card,)
        if len(player.hand) < HAND_SIZES[len(s.team)]:
            s.then(self)
        else:
            tell_of_draw(s, self.seat, player.hand)


def pile_pools(s: State) -> dict[str, Ids]:
    """The cards of which each pile gets one, by kind. Those not needed are never seen."""
    rules = s.rules()
    epidemics = rules.fold(Feature.epidemic_cards, EPIDEMIC_CARDS[: s.settings.epidemics])
    pools = (epidemics, *(cards() for _module, cards in rules.having(Feature.one_per_pile)))
    return {CARDS[cards[0]].kind: tuple(sorted(cards)) for cards in pools}


class BuildDeck(Step, frozen=True, tag="build-deck"):
    def run(self, s: State) -> None:
        # Under the old name, new cards would rank among a shuffle whose top has been dealt.
        if more := tuple(s.rules().gather(Feature.shuffled_in)):
            _shuffle_in(s, more, "player")
        s.player_deck = s.player_deck.split(s.settings.epidemics, pile_pools(s))


class ChooseFirst(Step, frozen=True, tag="choose-first"):
    def ask(self, s: State) -> Question | None:
        if s.hostile is None:
            return None
        return Question(WHO_STARTS(), None, tuple(Answer(CHOOSE, seat=seat) for seat in s.team))

    def run(self, s: State) -> None:
        held = [(seat, CARDS[card]) for seat in s.team for card in s.seats[seat].hand]
        cities = [(seat, card) for seat, card in held if card.place]
        first = 0
        if cities:  # of equals, max takes the earliest
            first, card = max(cities, key=lambda each: PLACES[each[1].place].population)
            show(s, card.id)
            s.tell(STARTS(who=s.who(first), place=card.place))
        self.resolve(s, Answer(CHOOSE, seat=first))

    def resolve(self, s: State, answer: Answer) -> None:
        s.turn.seat = answer.seat or 0
        s.rules().each(Feature.game_begins, s)
        s.then(BeginTurn(s.turn.seat))
