import msgspec
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.views.decorators.http import require_POST

from campaign import access
from campaign.models import Campaign
from campaign.timeline import writer

from .delivery import Delivery
from .messages import Batch


def person(request: HttpRequest, campaign: Campaign) -> str:
    """Whose outbox a page uses. A guest stays the same person after making an account."""
    member = access.member(request, campaign)
    return f"member-{member.pk}" if member else "owner"


@require_POST
def deliver(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    try:
        batch = msgspec.json.decode(request.POST.get("batch", ""), type=Batch)
    except msgspec.DecodeError as error:
        raise BadRequest from error
    if batch.person != person(request, campaign):
        return access.turn_away(request)
    with writer.locked(campaign):
        delivery = Delivery(request, campaign, batch)
        question = delivery.run()
    if question:
        context = {"question": question}
        delivery.reply.question = render_to_string("season2/tracker/question.html", context)
    return JsonResponse(msgspec.to_builtins(delivery.reply, builtin_types=(SafeString,)))
