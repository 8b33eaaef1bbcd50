"""Effects: things that happen once and may need a few choices. Events are the best known."""

from collections.abc import Iterable
from functools import cache

from msgspec import structs

from ..kernel.decks import without
from ..kernel.facts import Fact, Phrase
from ..kernel.facts import gettext_noop as _
from ..kernel.prompts import Answer, Question
from ..kernel.verbs import DECLINE, DONE, REFUSE
from .catalogue import CARDS, Ids, cards_of
from .consent import REFUSED, Consent, Refusable, who_agrees
from .ending import settle
from .hands import put_in_hand, take_from_hand
from .hooks import Feature, feature
from .moments import BEFORE_INFECTIONS, BETWEEN_CARDS, CLOSED
from .phrases import phrase
from .state import State, Step

EVENT_CARDS = frozenset(cards_of("event"))

WHICH_PLAYER = phrase("which-player", _("{term}: {who} picks a player."))
WHICH_PLACE = phrase("which-place", _("{term}: {who} picks a place."))
WHICH_CARD = phrase("which-card", _("{term}: {who} picks a card."))
WHICH_COLOUR = phrase("which-colour", _("{term}: {who} picks the colour to remove."))
WILL_SHOW = phrase("will-show", _("This shows the next cards of the deck."))
WILL_LEAVE = phrase("will-leave", _("Played from the role card, {term} leaves the game."))
PLAYED = phrase("event-played", _("{who} played {term}."), "good")
TAKEN_BACK = phrase("event-taken-back", _("{who} kept {term} after all."), "quiet")


class Effect(Feature):
    """Give `choices` and `resolve`; or, where there is nothing to choose, `happen`."""

    kind = "effect"
    times = 1  # how many choices it takes
    at_least = 1  # how many must be made, as long as there is one to make
    asks: tuple[Phrase, ...] = (WHICH_PLAYER,)  # for each choice; the last for any further ones
    automatic = False  # nobody chose to start it, so a lone choice need not be asked for

    def choices(self, s: State, use: "Use") -> Iterable[Answer]:
        return ()

    def chooser(self, use: "Use") -> int:
        """Who makes the next choice. Anyone but the effect's own seat may refuse."""
        return use.seat

    def resolve(self, s: State, use: "Use", answer: Answer) -> None:
        raise NotImplementedError(self.id)

    def happen(self, s: State, seat: int) -> None:
        s.then(Use(self.id, seat))

    def possible(self, s: State, seat: int) -> bool:
        for _choice in self.choices(s, Use(self.id, seat)):
            return True
        return False


class Use(Step, frozen=True, tag="use"):
    """An effect's next choice. `made` holds the earlier ones."""

    effect: str
    seat: int
    made: tuple[Answer, ...] = ()
    refused: bool = False  # somebody has said no, so the whole thing may be called off

    @property
    def pawn(self) -> int:
        """The seat that the first choice named."""
        assert self.made[0].seat is not None
        return self.made[0].seat

    def ask(self, s: State) -> Question | None:
        effect = feature(self.effect, Effect)
        chooser, answers = effect.chooser(self), tuple(effect.choices(s, self))
        if chooser != self.seat:
            answers += (REFUSE,)
        elif not (answers or self.refused):
            return None
        elif len(self.made) >= effect.at_least or self.refused:
            answers += (DONE if self.made else DECLINE,)
        asks = effect.asks[min(len(self.made), len(effect.asks) - 1)]
        routine = answers[0] if effect.automatic and len(answers) == 1 else None
        text = asks(term=self.effect, who=s.who(chooser))
        return Question(text, chooser, answers, routine=routine)

    def resolve(self, s: State, answer: Answer) -> None:
        effect = feature(self.effect, Effect)
        if answer == REFUSE:
            s.tell(REFUSED(who=s.who(effect.chooser(self)), term=self.effect))
            s.turn.refusers += (effect.chooser(self),)
            Chosen(self, answer).refused(s)
        elif answer == DECLINE and isinstance(effect, Event):
            effect.take_back(s, self.seat)
        elif answer not in (DONE, DECLINE):
            asked = who_agrees(s, effect, answer)
            if asked is not None and asked != self.seat:
                s.then(Consent(asked, self.effect, answer.place))
            s.then(Chosen(self, answer))


class Chosen(Refusable, frozen=True, tag="chosen"):
    use: Use
    answer: Answer

    def run(self, s: State) -> None:
        effect = feature(self.use.effect, Effect)
        effect.resolve(s, self.use, self.answer)
        settle(s)
        made = (*self.use.made, self.answer)
        if len(made) < effect.times:
            s.then(structs.replace(self.use, made=made, refused=False))

    def refused(self, s: State) -> None:
        s.then(Use(self.use.effect, self.use.seat, refused=True))


class Event(Effect):
    """A card that is played at any time, for no action."""

    kind = "event"
    is_event = True
    icon = "zap"
    moments: Ids = ()  # the only ones at which it can be played, if it is not any
    names: Ids = ()  # the moments at which the game should stop for it, closed ones included
    # Where it should stop as well, if the draw has brought this card or upset the board.
    urgent: Ids = (BETWEEN_CARDS, BEFORE_INFECTIONS)
    reveals = False  # it shows cards of a deck
    stays = False  # it lies face up for as long as it lasts

    @property
    def card(self) -> str:
        return f"event:{self.id}"

    def playable(self, s: State, seat: int, moment: str) -> bool:
        if moment not in (self.names if moment in CLOSED else self.moments or (moment,)):
            return False
        return self.possible(s, seat) and not s.rules(seat).first(Feature.forbids, s, seat, self)

    def warning(self, s: State, answer: Answer) -> Fact | None:
        if answer.by is not None and self.card in s.seats[answer.by].kept:
            return WILL_LEAVE(term=self.id)
        return WILL_SHOW() if self.reveals else None

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        player = s.seats[seat]
        if self.card in player.kept:
            player.kept = without(player.kept, self.card)
            s.removed += (self.card,)
        else:
            take_from_hand(s, seat, self.card)
            if self.stays:
                s.in_play += (self.card,)
            else:
                s.player_discard += (self.card,)
        s.tell(PLAYED(who=s.who(seat), term=self.id))
        self.happen(s, seat)

    def take_back(self, s: State, seat: int) -> None:
        """Nothing has come of it, as another player refused."""
        if self.card in s.removed:
            s.removed = without(s.removed, self.card)
            s.seats[seat].kept += (self.card,)
        else:
            s.player_discard = without(s.player_discard, self.card)
            put_in_hand(s, seat, self.card)
        s.tell(TAKEN_BACK(who=s.who(seat), term=self.id))


@cache
def events() -> dict[str, Event]:
    """Every event, by its card."""
    return {card: feature(CARDS[card].feature, Event) for card in cards_of("event")}
