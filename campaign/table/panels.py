"""What can be seen at a glance: seats, objectives, piles, and the action bar."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from urllib.parse import urlencode

from django.utils.translation import gettext as _

from rules.kernel.prompts import Question
from rules.season2 import View
from rules.season2.catalogue import CARDS
from rules.season2.content.building import Recon
from rules.season2.hooks import FEATURES
from rules.season2.world import PROLOGUE

from ..components import card_face, grouped, in_hand_order, sticker_face
from ..faces import CardFace, StickerFace
from ..models import Game
from ..seating.company import Company
from ..wording import Words, term_name, term_text, translate
from .taps import buttons_of


@dataclass(frozen=True, slots=True)
class HeldCard:
    face: CardFace
    choice: str  # empty when a tap only explains it
    lit: bool


@dataclass(frozen=True, slots=True)
class SeatPanel:
    seat: int
    character: str
    name: str
    player: str
    portrait: str
    place: str
    cubes: int
    hand: tuple[HeldCard, ...]
    hand_limit: int
    stickers: tuple[StickerFace, ...]
    active: bool
    in_danger: bool


@dataclass(frozen=True, slots=True)
class ActionButton:
    id: str
    name: str
    icon: str
    free: bool = False
    why_not: str = ""


def seat_panels(
    view: View, words: Words, game: Game | None, choices: dict[str, str], lit: Collection[str]
) -> list[SeatPanel]:
    """`choices` gives the draft that a tap on a card sends."""
    panels = []
    for seat, player in enumerate(view.seats):
        character = view.world.character(player.character)
        stickers = dict.fromkeys((*(character.stickers if character else ()), *player.lasting))
        unseated = _("Player %(number)d") % {"number": seat + 1}
        hand = [
            HeldCard(card_face(view.world, words, card), choices.get(card, ""), card in lit)
            for card in in_hand_order(player.hand)
        ]
        panels.append(
            SeatPanel(
                seat=seat,
                character=character.id if character else "",
                name=words.character(player.character) if player.character else unseated,
                player=game.player(seat) if game else "",
                portrait=words.portrait(player.character),
                place=words.place(player.place) if player.place else "",
                cubes=player.cubes,
                hand=tuple(hand),
                hand_limit=player.hand_limit,
                stickers=tuple(map(sticker_face, stickers)),
                active=view.turn > 0 and seat == view.active,
                in_danger=player.in_danger,
            )
        )
    return panels


def with_holders(panels: list[SeatPanel], company: Company) -> list[SeatPanel]:
    """A seat may have changed hands since the game began."""
    if not company.seated:
        return panels
    named = []
    for panel in panels:
        holder, name = company.holder(panel.seat), company.name_at(panel.seat)
        if holder == company.me:
            name = _("%(name)s (you)") % {"name": name}
        elif holder is not None and company.is_away(holder):
            name = _("%(name)s (away)") % {"name": name}
        named.append(replace(panel, player=name or _("Free seat")))
    return named


def own_seat(panels: list[SeatPanel], asked: SeatPanel, company: Company) -> SeatPanel:
    """The seat whose hand this person keeps in reach."""
    elsewhere = company.seated and company.mine and asked.seat not in company.mine
    return panels[company.mine[0]] if elsewhere else asked


def action_bar(view: View, question: Question, words: Words, *, acting: bool) -> list[ActionButton]:
    """Every action but the plain moves, which are made on the map; the possible ones first."""
    possible = {answer.verb for answer in question.answers}
    buttons = []
    for action in view.actions if acting else ():
        feature = FEATURES[action.id]
        on_the_map = feature.moves and feature.kind == "action"
        out_of_reach = feature.moves or (action.id == Recon.id and view.month == PROLOGUE)
        if on_the_map or (out_of_reach and action.id not in possible):
            continue
        why_not = ""
        if action.id not in possible:
            needs = translate(feature.needs) or term_text(action.id)
            why_not = words.say(action.obstacle) if action.obstacle else needs
        buttons.append(
            ActionButton(action.id, term_name(action.id), feature.icon, action.free, why_not)
        )
    # What is played from a hand is tapped there. This leaves what lies on the table.
    held = {view.world.stuck.get(c) or CARDS[c].feature for p in view.seats for c in p.hand}
    for verb in dict.fromkeys(a.verb for a in question.answers if a.by is not None):
        if verb not in held:
            buttons.append(ActionButton(verb, term_name(verb), FEATURES[verb].icon, free=True))
    return sorted(buttons, key=lambda button: bool(button.why_not))


def plain_buttons(question: Question) -> list[dict[str, str]]:
    return [
        {
            "id": answer.verb,
            "choice": urlencode({"verb": answer.verb}),
            "name": term_name(answer.verb),
            "icon": FEATURES[answer.verb].icon,
        }
        for answer in buttons_of(question)
    ]


def objective_rows(view: View) -> list[dict[str, object]]:
    return [
        {"of": each, "name": term_name(each.id), "done": each.progress >= each.goal}
        for each in view.objectives
    ]


def pile(view: View, words: Words, cards: Collection[str]) -> list[tuple[CardFace, int]]:
    """A pile's different cards, each with its number of copies."""
    groups = grouped(view.world, in_hand_order(cards))
    return [(card_face(view.world, words, group[0]), len(group)) for group in groups]
