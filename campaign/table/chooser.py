"""The options for a draft's next slot, ready to be drawn as cards, stickers or buttons."""

from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from campaign.titles import AnyView
from campaign.ui.faces import CardFace, StickerFace
from campaign.wording import counted
from rules.kernel.prompts import Answer

from .draft import Draft, slot_value
from .presenter import AnyPresenter
from .taps import holder, is_plain

FEW_PLACES = 6  # more than these are offered on the map alone


@dataclass(frozen=True, slots=True)
class Option:
    choice: str  # the draft that tapping it sends
    label: str = ""
    note: str = ""
    icon: str = ""
    card: CardFace | None = None
    stickers: tuple[StickerFace, ...] = ()
    portrait: str | None = None
    seat: int | None = None
    ticked: bool = False


@dataclass(frozen=True, slots=True)
class Chooser:
    slot: str
    ask: str
    options: list[Option] = field(default_factory=list)
    places: list[str] = field(default_factory=list)  # to light up
    sets: list[str] = field(default_factory=list)  # the sets of cards that may be ticked

    @property
    def offers_cards(self) -> bool:
        return self.slot in ("card", "take", "cards")

    @property
    def roomy(self) -> bool:
        """Whether its options have text to read, and so need more room than the dock has."""
        return any(option.stickers for option in self.options)


def chooser_for(draft: Draft, presenter: AnyPresenter) -> Chooser | None:
    if not draft.fitting:
        return None
    # With nothing in doubt the verb is still offered, so that a tap on a card never plays it.
    slot = draft.open_slot or (
        "verb" if draft.filled else _only_slot(presenter.view, draft.fitting[0])
    )
    # Cards that only pay for something would not say what for.
    unnamed = slot == "card" and draft.fitting[0].by is not None
    if (slot == "verb" or unnamed) and not draft.filled:
        slot = _plain_slot(presenter.view, draft)
    elif set(draft.filled) == {"seat"} and presenter.view.actions:
        slot = "place"  # another's pawn, moved on the map
    builders = {
        "verb": _verbs,
        "pick": _picks,
        "card": _cards,
        "take": _cards,
        "cards": _card_sets,
        "seat": _seats,
        "who": _characters,
        "place": _places,
        "to": _places,
        "count": _counts,
    }
    return builders[slot](slot, draft, presenter)


def _only_slot(view: AnyView, answer: Answer) -> str:
    empty = Answer(answer.verb)
    slots = ("pick", "card", "cards", "take", "seat", "who", "place", "to", "count")
    used = (slot for slot in slots if getattr(answer, slot) != getattr(empty, slot))
    return next(used, "verb") if is_plain(view, answer.verb) else "verb"


def _plain_slot(view: AnyView, draft: Draft) -> str:
    """Cards that can be discarded or played are chosen first, and their use after."""
    by_card = all(answer.card for answer in draft.fitting)
    return "card" if by_card and any(is_plain(view, a.verb) for a in draft.fitting) else "verb"


def price_tag(moves: list[Answer]) -> str:
    return counted("card_count", 1) if all(move.card for move in moves) else ""


def _verbs(slot: str, draft: Draft, presenter: AnyPresenter) -> Chooser:
    words, terms = presenter.words, presenter.title.terms
    free = {action.id for action in presenter.view.actions if action.free}
    options = []
    for verb in draft.choices(slot):
        answers = [answer for answer in draft.fitting if answer.verb == verb]
        label, notes = words.term(verb), [_("free")] if verb in free else []
        if terms[verb].kind in ("event", "companion") and answers[0].by is not None:
            label = _("Play %(event)s") % {"event": label}
        elif terms[verb].moves:
            if len(places := {answer.place for answer in answers}) == 1:
                label = presenter.journey(verb, places.pop())
            if len(cards := {words.the_card(a.card) for a in answers if a.card}) == 1:
                notes.append(_("discard %(card)s") % {"card": cards.pop()})
            elif cards:
                notes.append(_("discard a card"))
        options.append(Option(draft.plus(verb=verb), label, ", ".join(notes), terms[verb].icon))
    return Chooser(slot, "", options)


def _picks(slot: str, draft: Draft, presenter: AnyPresenter) -> Chooser:
    picks, words, terms = draft.choices(slot), presenter.words, presenter.title.terms
    stickers = any(terms[term].kind not in ("word", "colour", "frequency") for term in picks)
    options = [
        Option(draft.plus(pick=term), stickers=(presenter.sticker(term),))
        if stickers
        else Option(draft.plus(pick=term), words.term(term), words.text(term), terms[term].icon)
        for term in picks
    ]
    return Chooser(slot, "", options)


def _cards(slot: str, draft: Draft, presenter: AnyPresenter) -> Chooser:
    cards = presenter.title.in_hand_order(draft.choices(slot))
    holders = {card: holder(presenter.view, card) for card in cards}
    shared = len(set(holders.values())) > 1
    if shared:
        cards.sort(key=lambda card: holders[card] or 0)
    options = []
    for card in cards:
        seat = holders[card]
        owner = presenter.name(seat) if shared and seat is not None else ""
        face = presenter.card(card)
        options.append(Option(draft.plus(**{slot: card}), note=owner, card=face))
    ask = _("In return for which card?") if slot == "take" and "card" in draft.filled else ""
    return Chooser(slot, ask or _("Which card?"), options)


def _card_sets(slot: str, draft: Draft, presenter: AnyPresenter) -> Chooser:
    cards = presenter.title.in_hand_order(
        {card for answer in draft.fitting for card in answer.cards}
    )
    first = draft.fitting[0].cards
    options = [Option(c, card=presenter.card(c), ticked=c in first) for c in cards]
    sets = list(dict.fromkeys(slot_value(answer, slot) for answer in draft.fitting))
    return Chooser(slot, _("Tick the cards to discard."), options, sets=sets)


def _seats(slot: str, draft: Draft, presenter: AnyPresenter) -> Chooser:
    options = []
    for choice in draft.choices(slot):
        seat = int(choice) if choice else presenter.view.active  # one's own pawn is not named
        person, place = presenter.person(seat), presenter.view.seats[seat].place
        where = presenter.words.place(place) if place else ""
        sent = draft.plus(seat=choice)
        options.append(Option(sent, person.name, where, portrait=person.portrait, seat=seat))
    return Chooser(slot, _("Who?") if presenter.title.on_screen(presenter.view) else "", options)


def _characters(slot: str, draft: Draft, presenter: AnyPresenter) -> Chooser:
    options = [
        Option(
            draft.plus(who=id), who.name, who.remark, stickers=who.stickers, portrait=who.portrait
        )
        for id, who in presenter.characters().items()
        if id in draft.choices(slot)
    ]
    shopping = presenter.title.is_shopping(presenter.view)
    return Chooser(slot, _("For whom?") if shopping else "", options)


def _places(slot: str, draft: Draft, presenter: AnyPresenter) -> Chooser:
    places, words = draft.choices(slot), presenter.words
    options = [Option(draft.plus(**{slot: p}), words.place(p), icon="map-pin") for p in places]
    two_places = any(answer.to for answer in draft.fitting)
    ask = _("To where?") if slot == "to" else _("From where?") if two_places else _("Where?")
    if set(draft.filled) == {"seat"} and draft.filled["seat"]:
        ask = _("Where does %(who)s go?") % {"who": presenter.name(int(draft.filled["seat"]))}
    if len(places) > FEW_PLACES:
        return Chooser(slot, f"{ask} {_('Tap a glowing place on the map.')}", places=places)
    return Chooser(slot, ask, options, places)


def _counts(slot: str, draft: Draft, presenter: AnyPresenter) -> Chooser:
    counts = sorted(draft.choices(slot), key=int)
    options = [Option(draft.plus(count=n), n) for n in counts]
    return Chooser(
        slot, _("How many?") if presenter.title.on_screen(presenter.view) else "", options
    )
