"""The classic game's words."""

from django.utils.translation import ngettext

from campaign.wording import COUNTED, Vocabulary

from .names import OWN_NAMES


class ClassicWords(Vocabulary):
    title_id = "classic"
    _counted = COUNTED | {"cubes": lambda n: ngettext("%(n)d cube", "%(n)d cubes", n)}

    def amount(self, count: int) -> str:
        return str(count)  # of whatever the action names

    def term(self, id: str) -> str:
        return str(OWN_NAMES[id]) if id in OWN_NAMES else super().term(id)

    def portrait(self, id: str) -> str:
        return self.title.terms[id].icon

    def the_card(self, id: str) -> str:
        card = self.title.cards[id]
        coloured = card.colour and not card.place  # so its title does not tell the colour
        return super().the_card(id) + (f" ({self.term(card.colour)})" if coloured else "")
