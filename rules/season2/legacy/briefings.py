"""Each month's briefing, and the notes behind some doors: mechanics in our own words, no story.

A briefing may name only what every campaign has opened by that month.
"""

from functools import partial

from ...kernel.facts import gettext_noop as _
from ..hooks import word

_briefing = partial(word, kind="briefing", icon="book-open")
_note = partial(word, kind="note", icon="lightbulb")

_briefing(
    "january-briefing",
    _("Orders for January"),
    _(
        "From now on everything counts: exposure leaves scars, and what you cross off stays "
        "crossed off. You need both objectives. A centre in Washington serves the two at once."
    ),
)
_briefing(
    "february-briefing",
    _("Orders for February"),
    _(
        "The stockpile has begun to shrink, and a larger grid is what pays for upgrades. Build "
        "your three centres, and either explore a new region or connect two cities."
    ),
)
_briefing(
    "march-briefing",
    _("Orders for March"),
    _(
        "You now need three objectives: the centres, and two others of your choice. Searching "
        "the new cities counts for one, and a search at sea may lead to another."
    ),
)
_briefing(
    "april-briefing",
    _("Orders for April"),
    _(
        "The objectives stand as they were, and you need three. Sea lanes can now reach ports "
        "that no supply line could. Keep searching: some finds help for the rest of the year."
    ),
)
_briefing(
    "may-briefing",
    _("Orders for May"),
    _(
        "Three objectives again, with only 24 cubes of your own. The position of a lost haven "
        "in the Pacific is known. If no pawn has been there yet, it is worth the voyage."
    ),
)
_briefing(
    "june-briefing",
    _("Orders for June"),
    _(
        "Three objectives, and Europe is on the map. Every city you connect adds cards to both "
        "decks, and a larger player deck takes more epidemics."
    ),
)
_briefing(
    "july-briefing",
    _("Orders for July"),
    _(
        "Africa is on the map, and you can build satellite towers. Three of them, one in each "
        "colour, make a new objective. You need three objectives in all."
    ),
)
_briefing(
    "august-briefing",
    _("Orders for August"),
    _(
        "Hollow Men are abroad, so mind where you leave from. Towers can now monitor the "
        "airwaves, and it will pay to start early. You need three objectives."
    ),
)
_briefing(
    "september-briefing",
    _("Orders for September"),
    _(
        "Two objectives are mandatory now: the centres, and East Asia. You need one more. "
        "Hollow Men are on the board from the start, and too many of them lose the game."
    ),
)
_briefing(
    "october-briefing",
    _("Orders for October"),
    _(
        "Just two objectives, both mandatory: the centres, and Hollow Men in three havens. "
        "Broadcasts from your towers are the way to steer them there."
    ),
)
_briefing(
    "november-briefing",
    _("Orders for November"),
    _(
        "No more centres. All that counts is four recons in Shanghai, one in each colour. Any "
        "that you finish stay done if you need a second attempt."
    ),
)
_briefing(
    "december-briefing",
    _("Orders for December"),
    _(
        "One last objective. Reach Lake Baikal by way of Utopia, and bring what you find there "
        "to a supply centre in Johannesburg. Collect cards for the journey."
    ),
)

_note(
    "promising-frequencies",
    _("Three frequencies stand out"),
    _("They are 9.2, 9.31 and 11.88."),
)
_note(
    "no-way-east",
    _("No way east yet"),
    _("Kolkata is a recon site, but you cannot use it until you know more."),
)
_note(
    "way-east",
    _("A bearing from Kolkata"),
    _(
        "Unless package 3 is open already, you can now recon from Kolkata, with a supply centre "
        "and 5 different black cards."
    ),
)
_note(
    "defectors",
    _("Friends on the inside"),
    _("Some of the Hollow Men have come over to your side, and they know a way in."),
)
