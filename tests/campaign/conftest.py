import pytest

from campaign.templatetags.shared import Fragment


@pytest.fixture(autouse=True)
def _reused_fragments_are_checked(request, monkeypatch):
    """A tag that fails to list something it reads would show one person another's page."""
    if request.path.parent.name not in ("table", "seating", "classic", "chat"):
        return
    kept_in = Fragment.kept_in

    def checked(self, store, key, context):
        fresh = self._for_anyone(context)
        where = f"{self.origin.template_name}, line {self.token.lineno}"
        assert store.part(key, lambda: fresh) == fresh, f"A stale fragment in {where}"
        return kept_in(self, store, key, context)

    monkeypatch.setattr(Fragment, "kept_in", checked)
