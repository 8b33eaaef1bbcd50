"""The page that lists a campaign's reports, and each report as a preview and as a PDF."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from ..access import campaign_for
from ..reports import DEFAULT_KIND, KINDS, Kind, pdf


@require_safe
def reports(request: HttpRequest, campaign_id: int) -> HttpResponse:
    context = {"campaign": campaign_for(request, campaign_id), "kinds": KINDS.values()}
    return render(request, "reports/index.html", context | {"install_line": _install_line()})


@require_safe
def preview(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_for(request, campaign_id)
    return HttpResponse(_kind(request).html(campaign, preview=True, install_line=_install_line()))


@require_safe
def download(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, kind = campaign_for(request, campaign_id), _kind(request)
    try:
        document = kind.pdf(campaign)
    except pdf.PangoMissingError:
        return redirect(reverse("report-preview", args=(campaign.pk,), query={"kind": kind.id}))
    disposition = content_disposition_header(as_attachment=True, filename=kind.file_name(campaign))
    return HttpResponse(document, "application/pdf", headers={"Content-Disposition": disposition})


def _kind(request: HttpRequest) -> Kind:
    if kind := KINDS.get(request.GET.get("kind", DEFAULT_KIND)):
        return kind
    raise Http404


def _install_line() -> str:
    """Empty where PDFs can be made."""
    return "" if pdf.available() else pdf.install_line()


urlpatterns = [
    path("campaigns/<int:campaign_id>/reports/", reports, name="reports"),
    path("campaigns/<int:campaign_id>/reports/preview/", preview, name="report-preview"),
    path("campaigns/<int:campaign_id>/reports/pdf/", download, name="report-pdf"),
]
