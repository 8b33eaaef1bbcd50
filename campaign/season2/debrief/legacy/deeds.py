"""Deeds that only opened content makes possible. One that nobody has done is never shown."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from campaign.debrief.criteria import Deed

DEEDS = (
    Deed(
        ("first-arrival",),
        _("First ashore"),
        "flag",
        lambda n: ngettext("reached %(n)d new place first", "reached %(n)d new places first", n),
    ),
    Deed(
        ("line-drawn", "lane-drawn"),
        _("Mapmaker"),
        "route",
        lambda n: ngettext("drew %(n)d new link", "drew %(n)d new links", n),
    ),
    Deed(
        ("found",),
        _("A nose for things"),
        "search",
        lambda n: ngettext("made %(n)d find", "made %(n)d finds", n),
    ),
)
