"""Spending production units. Purchases go in a basket, and the world changes on committing."""

from collections.abc import Iterable

from msgspec import Struct, structs

from ..kernel.facts import Fact
from ..kernel.facts import gettext_noop as _
from ..kernel.prompts import Answer, Question
from .calendar import is_last_game
from .catalogue import CARDS
from .hooks import FEATURES, Feature, word
from .phrases import phrase
from .state import State, Step
from .world import GameResult, World

PUT_BACK = word("put-back", _("Put back"), icon="x")

SPEND = phrase("spend", _("Spend production units: {units} left."))
UNSPENT = phrase("units-unspent", _("Unspent and lost: {units}."), "quiet")
LEARNED = phrase("learned", _("{who} gained the ability {term}."), "good")
UPGRADED = phrase("card-upgraded", _("{term} was stuck on {card}."), "good")
WILL_LOSE = phrase("will-lose-units", _("You still have {units}, and cannot keep any for later."))
STAYS_IMPOSSIBLE = phrase(
    "stays-impossible", _("With this basket, “{term}” stays impossible. Apply it all the same?")
)


class Commit(Feature):
    id = "commit"
    name = _("Apply for good")
    icon = "sticker"

    def warning(self, s: State, answer: Answer) -> Fact | None:
        spend = s.agenda[-1]
        basket = spend.worked_out(s)
        for remedy in spend.remedies(s, basket.world):
            return STAYS_IMPOSSIBLE(term=remedy.objective)
        return WILL_LOSE(units=basket.left) if basket.left else None


COMMIT = Answer(Commit.id)


class Purchase(Feature):
    cost: int
    sticker = True  # whether buying it uses up a sticker

    def targets(self, world: World, result: GameResult | None) -> Iterable[Answer]:
        raise NotImplementedError(self.id)

    def apply(self, world: World, answer: Answer) -> tuple[World, Fact]:
        raise NotImplementedError(self.id)

    def surcharge(self, world: World, answer: Answer) -> int:
        return 0


def purchase_of(answer: Answer) -> Purchase:
    purchase = FEATURES[answer.verb]
    assert isinstance(purchase, Purchase)
    return purchase


class Ability(Purchase):
    kind = "ability"
    icon = "star"

    def targets(self, world: World, result: GameResult | None) -> Iterable[Answer]:
        return (Answer(self.id, who=each.id) for each in world.living if each.free_slots)

    def apply(self, world: World, answer: Answer) -> tuple[World, Fact]:
        character = world.character(answer.who)
        assert character is not None
        world = world.change_character(answer.who, stickers=(*character.stickers, self.id))
        return world, LEARNED(who=answer.who, term=self.id)


class CardUpgrade(Purchase):
    icon = "sticker"
    fits: str  # the kind of card

    def targets(self, world: World, result: GameResult | None) -> Iterable[Answer]:
        for card in world.cards:
            free = card not in world.stuck and card not in world.stored_cards
            if free and CARDS[card].slot and CARDS[card].kind == self.fits:
                yield Answer(self.id, card=card)

    def apply(self, world: World, answer: Answer) -> tuple[World, Fact]:
        world = world.change(stuck=world.stuck | {answer.card: self.id})
        return world, UPGRADED(term=self.id, card=answer.card)


class CityCardUpgrade(CardUpgrade):
    kind = "city-upgrade"
    fits = "city"


class InfectionCardUpgrade(CardUpgrade):
    kind = "infection-upgrade"
    fits = "infection"


class Basket(Struct, frozen=True):
    """A basket worked out: the world as it would be, and each item with its price."""

    world: World
    items: tuple[tuple[Answer, int, Fact], ...]
    left: int


class Remedy(Struct, frozen=True):
    """Purchases that would make an objective possible again, and the sentence that says so."""

    objective: str
    text: Fact
    purchases: tuple[Answer, ...]


class Spend(Step, frozen=True, tag="spend"):
    units: int
    only: str = ""  # the one kind of purchase allowed
    basket: tuple[Answer, ...] = ()
    prices: dict[str, int] = {}  # the group's corrections

    def on_offer(self, world: World) -> list[Purchase]:
        features = (FEATURES[id] for id in dict.fromkeys((*world.stickers, *world.rules)))
        purchases = (f for f in features if isinstance(f, Purchase) and self.only in ("", f.kind))
        return [each for each in purchases if not each.sticker or each.id in world.stickers]

    def cost(self, purchase: Purchase) -> int:
        return self.prices.get(purchase.id, purchase.cost)

    def price(self, world: World, answer: Answer) -> int:
        purchase = purchase_of(answer)
        return self.cost(purchase) + purchase.surcharge(world, answer)

    def remedies(self, s: State, world: World) -> tuple[Remedy, ...]:
        """Those that the units would cover, if need be in place of what is in the basket."""
        if s.result and is_last_game(world, won=s.result.won):
            return ()
        offered = {purchase.id for purchase in self.on_offer(world)}
        return tuple(
            remedy
            for remedy in world.in_force.gather(Feature.remedies, world)
            if all(answer.verb in offered for answer in remedy.purchases)
            and sum(self.price(world, answer) for answer in remedy.purchases) <= self.units
        )

    def worked_out(self, s: State) -> Basket:
        world, left, items = s.world, self.units, []
        for answer in self.basket:
            purchase, price = purchase_of(answer), self.price(world, answer)
            # A correction made since may have put an item out of reach.
            if price <= left and answer in purchase.targets(world, s.result):
                world, fact = purchase.apply(world, answer)
                if purchase.sticker:
                    world = world.take_sticker(purchase.id)
                left -= price
                items.append((answer, price, fact))
        return Basket(world, tuple(items), left)

    def ask(self, s: State) -> Question:
        basket = self.worked_out(s)
        purchases = (
            answer
            for purchase in self.on_offer(basket.world)
            if self.cost(purchase) <= basket.left
            for answer in purchase.targets(basket.world, s.result)
            if self.price(basket.world, answer) <= basket.left
        )
        returns = (Answer(PUT_BACK, count=at + 1) for at in range(len(basket.items)))
        return Question(SPEND(units=basket.left), None, (*purchases, *returns, COMMIT))

    def resolve(self, s: State, answer: Answer) -> None:
        basket = self.worked_out(s)
        chosen = [item for item, _price, _fact in basket.items]
        if answer == COMMIT:
            s.world = basket.world
            for _item, _price, fact in basket.items:
                s.tell(fact)
            if basket.left:
                s.tell(UNSPENT(units=basket.left))
            return
        if answer.verb == PUT_BACK:
            del chosen[answer.count - 1]
        else:
            chosen.append(answer)
        s.then(structs.replace(self, basket=tuple(chosen)))
