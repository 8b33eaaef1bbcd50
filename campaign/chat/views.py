"""Reading and writing the chat. A post is answered with nothing, or a sentence for its sender."""

from datetime import timedelta
from functools import partial
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaign import access, seating
from campaign.live.pulse import mark_changed
from campaign.models import Campaign, Member, Message
from campaign.seating.viewer import Viewer
from campaign.timeline import writer
from campaign.timeline.posting import is_number

from . import lines, suggestions
from .forms import FORMS, UNREADABLE
from .position import Position

SHOWN = 200
PER_MINUTE = 30


def _tell(sentence: str, status: int = HTTPStatus.UNPROCESSABLE_ENTITY) -> HttpResponse:
    return HttpResponse(sentence, content_type="text/plain; charset=utf-8", status=status)


@access.for_practice
@never_cache
@require_safe
def feed(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """The lines after the last one that the page has, and all suggestions that stand."""
    campaign = access.campaign_for(request, campaign_id)
    position = Position(Viewer.of(request, campaign))
    words, member = position.words, access.member(request, campaign)
    after = request.GET.get("after", "")
    new = list(campaign.chat.filter(pk__gt=after if is_number(after) else 0).reverse()[:SHOWN])
    current = suggestions.current(position)
    context = {
        "campaign": campaign,
        "lines": [lines.line(each, words, member.pk if member else None) for each in reversed(new)],
        "follows_moves": bool(current),
        "standing": current
        and suggestions.standing(
            position, current, partial(seating.may_answer, request, campaign, position.view)
        ),
    }
    return render(request, "chat/feed.html", context)


@access.for_practice
@never_cache
@require_safe
def pawns(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """The pawns and actions that a suggestion can name."""
    campaign = access.campaign_for(request, campaign_id)
    position = Position(Viewer.of(request, campaign))
    context = {"pawns": position.pawns, "active": position.pawns and position.view.active}
    return render(request, "chat/pawns.html", context)


@access.for_practice
@access.for_spectators
@require_POST
def say(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    kind = request.POST.get("kind", Message.Kind.TEXT)
    if kind not in FORMS:
        return _tell(str(UNREADABLE))
    member = access.member(request, campaign)
    author = access.actor(request, campaign)
    if member is None and author == access.NAMELESS_OWNER:
        author = ""
    try:
        # Under the lock, ids rise in the order in which readers can see them.
        with writer.locked(campaign):
            form = FORMS[kind](request.POST, Position(Viewer.of(request, campaign)))
            valid = form.is_valid()
            if campaign.chat.filter(token=form.cleaned_data.get("token", "")).exists():
                return HttpResponse(status=HTTPStatus.NO_CONTENT)
            if not valid:
                return _tell(form.refusal())
            if _too_many(campaign, member):
                limit = _("You can send up to %(limit)d messages a minute. Wait a moment.")
                return _tell(limit % {"limit": PER_MINUTE}, HTTPStatus.TOO_MANY_REQUESTS)
            message = Message(
                campaign=campaign, member=member, author=author, kind=kind, **form.cleaned_data
            )
            if message.text.startswith("/") and not _obey(request, campaign, message):
                return _tell(_help(), HTTPStatus.OK)
            message.save()
    except seating.SeatingError as refusal:
        return _tell(str(refusal))
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


def _too_many(campaign: Campaign, member: Member | None) -> bool:
    recent = campaign.chat.filter(member=member, sent__gt=timezone.now() - timedelta(minutes=1))
    return recent.count() >= PER_MINUTE


def _obey(request: HttpRequest, campaign: Campaign, message: Message) -> bool:
    """A command that was carried out becomes a line, which also keeps a retry from repeating it."""
    match message.text.lower():
        case "/join":
            seating.take_seat(request, campaign)
            mark_changed(campaign.pk)
            message.kind = Message.Kind.JOINED
        case "/start":
            seating.start(request, campaign)
            message.kind = Message.Kind.STARTED
        case _:
            return False
    message.text = ""
    return True


def _help() -> str:
    # Translators: /join and /start are typed as they are, in every language.
    return _("Type /join to take a free seat, or /start to begin the game. Only you can see this.")
