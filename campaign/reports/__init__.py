"""Printed reports. A new kind is a template, a function for its context, and a line in KINDS."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _

from ..models import Campaign
from . import campaign_report, pdf

if TYPE_CHECKING:
    from django.utils.functional import _StrPromise


@dataclass(frozen=True)
class Kind:
    """Its template is reports/<id>.html."""

    id: str
    title: "_StrPromise"
    summary: "_StrPromise"
    context: Callable[[Campaign], dict[str, object]]

    def html(self, campaign: Campaign, **extra: object) -> str:
        shared = {"campaign": campaign, "kind": self, "today": timezone.localdate()}
        return render_to_string(f"reports/{self.id}.html", shared | self.context(campaign) | extra)

    def pdf(self, campaign: Campaign) -> bytes:
        """Raises PangoMissingError where PDFs cannot be made."""
        return pdf.render(self.html(campaign), campaign)

    def file_name(self, campaign: Campaign) -> str:
        return slugify(f"{campaign.name} {self.title}", allow_unicode=True) + ".pdf"


DEFAULT_KIND = "campaign"
KINDS = {
    kind.id: kind
    for kind in (
        Kind(
            DEFAULT_KIND,
            _("Campaign report"),
            _("Where you stand, your map, the calendar, every character and every city."),
            campaign_report.context,
        ),
    )
}
