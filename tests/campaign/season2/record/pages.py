"""Filling in a page's form as a browser would."""

from html.parser import HTMLParser

from django.urls import reverse


class _Inputs(HTMLParser):
    def __init__(self):
        super().__init__()
        self.values, self.confirmation, self._select = {}, {}, ""

    def handle_starttag(self, tag, attributes):
        attrs = dict(attributes)
        name, ticks = attrs.get("name"), attrs.get("type") in ("checkbox", "radio")
        if name == "also":
            self.values[name] = self.values.get(name, []) + [attrs["value"]] * ("checked" in attrs)
        elif tag == "input" and name and (not ticks or "checked" in attrs):
            self.values[name] = attrs.get("value", "on" if ticks else "")
        elif tag == "select":
            self._select = name
        elif tag == "option" and "selected" in attrs:
            self.values[self._select] = attrs["value"]
        elif name == "confirmed":
            self.confirmation = {name: attrs["value"]}


class Page:
    def __init__(self, client, response):
        self.client, self.response = client, response
        self.url = response.wsgi_request.get_full_path()
        self.text, self.status = response.text, response.status_code
        self._inputs = _Inputs()
        self._inputs.feed(self.text)

    @classmethod
    def open(cls, client, name, campaign, *args, query=""):
        return cls(
            client, client.get(reverse(name, args=(campaign.pk, *args)) + query, follow=True)
        )

    def send(self, changes=()):
        """None unticks a box."""
        values = self._inputs.values | dict(changes)
        data = {name: value for name, value in values.items() if value is not None}
        return Page(self.client, self.client.post(self.url, data, follow=True))

    @property
    def asks(self):
        return bool(self._inputs.confirmation)

    def confirm(self, changes=(), *, in_box=True):
        assert self._inputs.confirmation, "The page asks for no confirmation."
        button = self._inputs.confirmation["confirmed"]
        pressed = button if in_box else button.replace(" shown", " to-do")
        return self.send({"confirmed": pressed} | dict(changes))
