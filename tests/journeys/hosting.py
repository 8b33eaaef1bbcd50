"""What the `hosted` fixture gives: `havenlog start` behind Caddy, over the test's database."""

from django.contrib.auth.models import User
from django.test import Client


class HostedSite:
    def __init__(self, server, proxy, open_device):
        self.server, self.url = server, proxy.url
        self._proxy, self._open_device = proxy, open_device

    def open_device(self, **options):
        """A stranger's page, on which `goto("/")` opens this site."""
        options = {"ignore_https_errors": True, "service_workers": "allow"} | options
        return self._open_device(base_url=self.url, **options)

    def open_as_owner(self, campaign, **options):
        """Signed in as the campaign's owner. A campaign without one gets the account "alex"."""
        if campaign.owner is None:
            campaign.owner, _made = User.objects.get_or_create(username="alex")
            campaign.save(update_fields=("owner",))
        client = Client()
        client.force_login(campaign.owner)
        page = self.open_device(**options)
        cookie = {"name": "havenlog_session", "value": client.session.session_key, "url": self.url}
        page.context.add_cookies([cookie])
        return page

    def disconnect(self):
        """For every device and its service worker: open connections drop, and new ones fail."""
        self._proxy.stop()

    def connect(self):
        self._proxy.start(self.server.port)
