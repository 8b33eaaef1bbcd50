"""Several people at one table, each with a client of their own."""

from datetime import timedelta

from django.utils import timezone

from campaign.models import Role
from campaign.models.seating import OWNER
from tests.campaign.people.joining.joining import join
from tests.campaign.table.tapping import Seated


class Person(Seated):
    def __init__(self, client, campaign, key=OWNER):
        self.client, self.campaign, self.key = client, campaign, key

    @classmethod
    def joining(cls, campaign, name, role=Role.PLAYER):
        client = join(campaign, name)
        campaign.members.filter(name=name).update(role=role)
        return cls(client, campaign, campaign.members.get(name=name).pk)

    def look(self, path="play/"):
        self.html = self.get(path)
        return self

    def arrange(self, **data):
        address = f"/campaigns/{self.campaign.pk}/seats/arrange/"
        self.reply = self.client.post(address, data, follow=True)
        self.status, self.html = self.reply.status_code, self.reply.text
        self.campaign.refresh_from_db()
        return self

    def call_in(self, **data):
        assert self.post("play/here/", **data).status == 204
        return self

    def drop_out(self):
        long_ago = timezone.now() - timedelta(minutes=5)
        assert self.campaign.attendances.filter(person=self.key).update(seen=long_ago)

    def undo(self, **data):
        return self.post("play/undo/", **data)

    def vote(self, agree, **data):
        return self.post("play/undo/reply/", agree="on" if agree else "off", **data)
