"""A suggested step as a sentence, from the slots of its answer."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from campaign.wording import listing, quoted
from rules.kernel.prompts import Answer
from rules.kernel.verbs import CHOOSE, DISCARD, GIVE, TAKE

from ..presenter import AnyPresenter

_COMMANDS = ("word", "action", "rule", "objective")


def in_words(presenter: AnyPresenter, answer: Answer, *, moves: bool) -> str:
    """`moves`: it takes the active player's own pawn somewhere."""
    return str(
        capfirst(_sentence(presenter, answer, moves=moves))
    )  # German may begin with an article


def _sentence(presenter: AnyPresenter, answer: Answer, *, moves: bool) -> str:
    words, term = presenter.words, presenter.title.terms[answer.verb]
    cards = [card for card in (answer.card, *answer.cards) if card]
    names = {
        "how": words.term(answer.verb),
        "what": listing(map(words.the_card if len(cards) == 1 else words.card, cards)),
        "cubes": words.amount(answer.count) if answer.count > 0 else "",
        "other": answer.take and words.the_card(answer.take),
        "pick": answer.pick and _pick(presenter, answer.pick),
        "who": answer.who and words.character(answer.who),
        "place": answer.place and words.place(answer.place),
        "to": answer.to and words.place(answer.to),
    }
    if answer.seat is not None:
        names["who"] = presenter.name(answer.seat)
    if term.is_event:
        return _("Play %(event)s") % {"event": names["how"]}
    if presenter.title.is_shopping(presenter.view) and term.kind != "word":
        target = names["who"] or names["place"] or names["what"]
        return words.inflect(
            _("Buy %(how)s for %(target)s") % {**names, "target": target}
            if target
            else names["how"]
        )
    if moves or (names["who"] and names["place"]):
        moved = words.inflect(_("Move %(who)s to %(place)s") % names)
        text = presenter.journey(answer.verb, answer.place) if moves else moved
        notes = [] if moves or answer.verb == CHOOSE else [names["how"]]
        notes += [_("discard %(card)s") % {"card": names["what"]}] if cards else []
        return f"{text} ({', '.join(notes)})" if notes else text
    if text := words.inflect(_exchange(answer, names) or _everyday(answer, names)):
        return text if term.kind in ("word", "action") else f"{text} ({names['how']})"
    if [words.card(card) for card in cards] == [names["how"]]:
        names["what"] = ""  # the card that gives the action goes without saying
    return words.inflect(_anything_else(answer, term.kind, names))


def _pick(presenter: AnyPresenter, pick: str) -> str:
    name = presenter.words.term(pick)
    return name if presenter.title.terms[pick].kind == "colour" else quoted(name)


def _everyday(answer: Answer, names: dict[str, str]) -> str:
    """The steps that nearly every suggestion has."""
    if answer.verb == "pick-up-supplies":
        return _("Pick up %(cubes)s") % names
    if answer.verb == "treat":
        return _("Treat the %(pick)s disease") % names
    if answer.verb == "discover-cure":
        return _("Discover the cure for %(pick)s with %(what)s") % names
    if answer.verb in ("deliver-supplies", "farmer", CHOOSE) and answer.count and answer.place:
        return _("Deliver %(cubes)s to %(place)s") % names
    return ""


def _exchange(answer: Answer, names: dict[str, str]) -> str:
    names = names | {"what": names["what"] or names["cubes"]}
    if names["who"] and names["what"] and answer.pick in (GIVE, TAKE):
        give = answer.pick == GIVE
        return (_("Give %(what)s to %(who)s") if give else _("Take %(what)s from %(who)s")) % names
    if names["other"]:
        return (
            _("Give up %(what)s for %(other)s") if names["what"] else _("Take %(other)s")
        ) % names
    return _("Discard %(what)s") % names if answer.verb == DISCARD else ""


def _anything_else(answer: Answer, kind: str, names: dict[str, str]) -> str:
    way = _("the way from %(place)s to %(to)s") % names if answer.to else names["place"]
    chosen = listing(filter(None, (names["pick"], names["who"], way)))
    spent = listing(filter(None, (names["what"], names["cubes"])))
    if answer.verb == CHOOSE:
        things = listing(filter(None, (spent, chosen)))
        return _("Choose %(what)s") % {"what": things} if things else _("Choose none")
    # The names of actions are commands already, wherever they are printed.
    step = names["how"] if kind in _COMMANDS else _("Use %(how)s") % names
    if names["cubes"] and spent == names["cubes"]:
        step = f"{step} ({spent})"
    elif spent:
        step = pgettext("a step", "%(step)s with %(what)s") % {"step": step, "what": spent}
    return _("%(step)s, choosing %(what)s") % {"step": step, "what": chosen} if chosen else step
