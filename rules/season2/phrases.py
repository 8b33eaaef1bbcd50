"""Season 2's phrasebook. Each phrase is declared beside the rule that says it.

A parameter's name says how it is worded: `who` and `other` are characters; `place`, `to` and
`places` are places; `card` and `cards` are cards; `term`, `terms`, `cause` and `month` are
terms; `sealed` is a package, door or legacy card; `cubes`, `actions`,
`units` and `card_count` are counted with their noun; anything else is shown as it is.
"""

from ..kernel import undone
from ..kernel.facts import Phrasebook
from ..kernel.facts import gettext_noop as _

PHRASES = Phrasebook(undone.PHRASES)
phrase = PHRASES.add

NEXT_CARD = phrase("next-card", _("Which card comes up?"))
NOT_NOW = phrase("not-now", _("That cannot be done at this point."))
