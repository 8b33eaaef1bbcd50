"""Printing, for any title: a kind of report, as a preview and as a PDF."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.text import slugify

from campaign.models import Campaign
from campaign.titles import title_of
from campaign.wording import words_for

from . import pdf
from .options import Options

if TYPE_CHECKING:
    from django.utils.functional import _StrPromise


GAME_KIND = "game"
_PLAIN = Options()


@dataclass(frozen=True)
class Kind:
    """Its template is <folder>/reports/<id>.html."""

    folder: str
    id: str
    title: "_StrPromise"
    summary: "_StrPromise"
    context: Callable[[Campaign, Options], dict[str, object]]
    icon: str
    slow: bool = False  # even as a preview, so that is a job too
    safe_months: tuple[str, ...] = ()  # for which it has a version without spoilers

    def html(self, campaign: Campaign, options: Options = _PLAIN, **extra: object) -> str:
        shared = {
            "campaign": campaign,
            "kind": self,
            "back": reverse(title_of(campaign).reports_route, args=(campaign.pk,)),
            "options": options,
            "today": timezone.localdate(),
        }
        own = self.context(campaign, options)
        return render_to_string(f"{self.folder}/reports/{self.id}.html", shared | own | extra)

    def pdf(self, campaign: Campaign, options: Options = _PLAIN) -> bytes:
        """Raises PangoMissingError where PDFs cannot be made."""
        return pdf.render(self.html(campaign, options), campaign)

    def file_name(self, campaign: Campaign, options: Options = _PLAIN) -> str:
        month = words_for(campaign).term(options.safe_for) if options.safe_for else ""
        return slugify(f"{campaign.name} {self.title} {month}", allow_unicode=True) + ".pdf"
