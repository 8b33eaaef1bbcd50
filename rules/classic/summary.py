"""The base game in brief, for looking up."""

from ..kernel.facts import gettext_noop as _
from .hooks import word

_SUMMARY = (
    (
        "rule-winning",
        "trophy",
        _("Winning"),
        _("The team wins the moment all four diseases have a cure. Cubes may still be about."),
    ),
    (
        "rule-losing",
        "skull",
        _("Losing"),
        _(
            "The team loses at the 8th outbreak, when a cube is needed and none of its colour is "
            "left, or when a player cannot draw 2 cards."
        ),
    ),
    (
        "rule-turn",
        "footprints",
        _("A turn"),
        _(
            "Take up to 4 actions, and draw 2 player cards. Then as many infection cards as the "
            "infection rate each put a cube in their city."
        ),
    ),
    (
        "rule-outbreaks",
        "biohazard",
        _("Outbreaks"),
        _(
            "A city holds at most 3 cubes of a colour. Instead of a 4th, every linked city gets "
            "one, which can set off a chain. One card makes a city break out only once."
        ),
    ),
    (
        "rule-eradication",
        "sparkles",
        _("Eradication"),
        _("A cured disease with no cube on the map is eradicated. Its cards then add no cubes."),
    ),
    (
        "rule-hands",
        "layers",
        _("Hands and events"),
        _(
            "With more than 7 cards you must discard, or play events. An event costs no action "
            "and can be played in anyone’s turn, but not while a card is taking effect."
        ),
    ),
)

for _id, _icon, _name, _text in _SUMMARY:
    word(_id, _name, _text, kind="rule", icon=_icon)
