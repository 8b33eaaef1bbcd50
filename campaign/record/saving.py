"""One way for every page to store its entry: warn, then accept."""

from collections.abc import Callable
from hashlib import sha256
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from rules import season2
from rules.kernel.errors import IllegalMoveError
from rules.season2 import State
from rules.season2.records import ConflictError, HandEntry
from rules.season2.records.lasting import until_unsealed

from .. import access
from ..models import Campaign
from ..table import news
from ..timeline import reader, writer
from ..views.posting import posted, way_back
from ..wording import Words
from .forms.base import RecordForm
from .menu import link

_TOLD_IN_FULL = 4

MakeForm = Callable[[State, Words, QueryDict | None], RecordForm]


def back_from(request: HttpRequest, campaign: Campaign) -> str:
    return way_back(request, reverse("record", args=(campaign.pk,)))


def page(request: HttpRequest, campaign: Campaign, make: MakeForm, back: str = "") -> HttpResponse:
    back = way_back(request, back) if back else back_from(request, campaign)
    context: dict[str, Any] = {"campaign": campaign, "back": back}
    status = HTTPStatus.OK
    with posted(request, campaign) as sent:
        state, words = reader.state_at(reader.head_of(campaign)), Words(campaign)
        form = context["form"] = make(state, words, request.POST if sent else None)
        try:
            if form.is_valid():
                entry = form.entry()
                warnings, facts = entry.warnings(state), season2.apply(state, entry).facts
                # Nothing that is sealed may show before the group has agreed to see it.
                preview = until_unsealed(facts, state.world) if form.previews else []
                asked = sha256(writer.encode((entry, warnings, preview)).encode()).hexdigest()
                if not (facts and (warnings or preview)) or request.POST.get("confirmed") == asked:
                    again = _again(request) if form.repeats else back
                    return store(request, campaign, entry if facts else None, again)
                context["warnings"] = [words.say(warning) for warning in warnings]
                context["preview"], context["asked"] = news.lines(preview, words), asked
        except ConflictError as conflict:
            form.add_error(None, " ".join((words.say(conflict.reason), *form.theirs())))
            form.look_again()
            status = HTTPStatus.CONFLICT
        except IllegalMoveError as refusal:
            form.add_error(None, words.say(refusal.reason))
        except ValidationError as error:
            form.add_error(None, error)
    if form.errors and status == HTTPStatus.OK:
        status = HTTPStatus.UNPROCESSABLE_ENTITY
    return render(request, form.template, context, status=status)


def _again(request: HttpRequest) -> str:
    """The same page, without the tap that began this entry."""
    query = request.GET.copy()
    query.pop("from", None)
    return f"{request.path}?{query.urlencode()}"


def store(
    request: HttpRequest, campaign: Campaign, entry: HandEntry | None, then: str
) -> HttpResponse:
    if entry is None:
        messages.info(request, _("The record says that already. Nothing was changed."))
        return redirect(then)
    known = reader.world_of(campaign).opened
    stored = writer.play(campaign, entry, actor=access.actor(request, campaign))
    if set(reader.world_of(campaign).opened) - set(known):
        return redirect(link("record-opened", campaign, then, stored.revision))
    lines = [line.text for line in news.consequences(reader.facts_of(stored), Words(campaign))]
    if (more := len(lines) - _TOLD_IN_FULL) > 0:
        rest = ngettext("And %(n)d more change.", "And %(n)d more changes.", more) % {"n": more}
        lines[_TOLD_IN_FULL:] = [rest]
    messages.success(request, " ".join(lines))
    return redirect(then)
