"""Django's sessions in the database, with the one query that every request makes prepared."""

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from campaign.prepared import Prepared, Slot

_SESSION = Prepared(lambda: Session.objects.filter(session_key=Slot("key")))


class SessionStore(db.SessionStore):
    def _get_session_from_db(self) -> Session | None:
        found = _SESSION.first(key=self.session_key or "")
        if found and found.expire_date > timezone.now():
            return found
        self._session_key = None
        return None
