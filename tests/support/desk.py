"""The desk without a browser: pages as text, links and forms, through Flask's test client."""

from html.parser import HTMLParser

from jinja2 import MemcachedBytecodeCache

from hostkit.desk.app import create_app
from hostkit.desk.guards import Guard


class _Memory(dict):
    set = dict.__setitem__


_COMPILED = MemcachedBytecodeCache(_Memory())
"""Compiling the templates for each test would take most of its time."""


class Page(HTMLParser):
    """A page that stays as it was drawn, like a tab that is left open."""

    def __init__(self, visitor, response):
        super().__init__()
        self.visitor, self.response, self.status = visitor, response, response.status_code
        self.links, self.forms, self._words, self._open = [], [], [], {}
        self.feed(response.text if response.mimetype == "text/html" else "")
        self.text = " ".join("".join(self._words).split())

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self._open[tag] = element = {**given, "text": ""}
        fields = self.forms[-1]["fields"] if "form" in self._open and tag != "form" else None
        if tag == "a":
            self.links.append(element)
        elif tag == "form":
            self.forms.append(element | {"fields": {}, "buttons": []})
        elif tag == "button" and fields is not None:
            self.forms[-1]["buttons"].append(element)
        elif tag == "input" and (given.get("type") != "radio" or "checked" in given):
            fields.setdefault(given["name"], []).append(given.get("value", ""))
        elif tag in ("select", "textarea"):
            fields[given["name"]] = [""]
        elif tag == "option" and "selected" in given:
            fields[self._open["select"]["name"]] = [given["value"]]

    def handle_endtag(self, tag):
        element = self._open.pop(tag, None)
        if tag == "textarea":
            self.forms[-1]["fields"][element["name"]] = [element["text"]]

    def handle_data(self, data):
        self._words.append(data)
        for element in self._open.values():
            element["text"] += data

    def link(self, name):
        return next(link["href"] for link in self.links if _is_named(link, name))

    def form(self, button):
        found = [form for form in self.forms if any(_is_named(each, button) for each in form["buttons"])]
        assert found, f"no button {button!r} in: {self.text}"
        return found[0]

    def follow(self, name):
        return self.visitor.go(self.link(name))

    def press(self, button, typed=None, **more):
        form = self.form(button)
        assert {*(typed or {}), *more} <= form["fields"].keys() | {"_sent_by_hand"}
        return self.visitor.post(form["action"], form["fields"] | (typed or {}) | more)


def _is_named(element, name):
    return " ".join((element.get("aria-label") or element["text"]).split()).startswith(name)


class Visitor:
    """A browser that has opened the desk's address. If the desk is to `watch`, use it in a `with`, which ends that."""

    def __init__(self, folder, watch=False):
        self.guard = Guard(8123)
        self.app = create_app(folder, self.guard, watch=watch)
        self.app.config["SERVER_NAME"] = "127.0.0.1:8123"
        self.app.jinja_env.bytecode_cache = _COMPILED
        self.client = self.app.test_client()
        self.client.get(self.guard.address("/assets/icon.svg"))

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.app.extensions["desk"].watcher.stop()

    def go(self, url):
        return Page(self, self.client.get(url, follow_redirects=True))

    def post(self, url, fields):
        headers = {"Origin": self.guard.origin}
        return Page(self, self.client.post(url, data=fields, headers=headers, follow_redirects=True))
