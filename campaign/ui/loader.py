"""Templates lose their indentation as they load, so that no page has to carry it."""

import re

from django.template import Origin
from django.template.loaders import filesystem


class Loader(filesystem.Loader):
    def get_contents(self, origin: Origin) -> str:
        source = super().get_contents(origin)
        # In debug mode, errors are shown with their lines.
        return source if self.engine.debug else re.sub(r"[ ]*\n[ \n]*", " ", source)
