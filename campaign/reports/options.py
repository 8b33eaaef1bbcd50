"""What can be chosen for a report."""

from dataclasses import asdict, dataclass

from django.utils.http import urlencode
from django.utils.translation import gettext_lazy as _

PAPERS = {"a4": _("A4"), "letter": _("US Letter")}


@dataclass(frozen=True)
class Options:
    paper: str = "a4"
    safe_for: str = ""  # the month that the reader has reached
    game: int | None = None  # its number; the latest finished one unless given

    @property
    def query(self) -> str:
        return urlencode({name: value for name, value in asdict(self).items() if value})
