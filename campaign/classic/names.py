"""Names that Season 2 has too in English, but that another language's rulebooks word apart."""

from django.utils.translation import pgettext_lazy

OWN_NAMES = {
    "airlift": pgettext_lazy("classic game", "Airlift"),
    "containment-specialist": pgettext_lazy("classic game", "Containment Specialist"),
    "scientist": pgettext_lazy("classic game", "Scientist"),
    "shuttle-flight": pgettext_lazy("classic game", "Shuttle Flight"),
}
