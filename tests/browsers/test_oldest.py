"""Styles, scripts and templates keep to what the oldest browsers in docs/phones.md have."""

import json
import re
from pathlib import Path

import pytest
import tinycss2

from .too_new import LIST, OLDEST

ROOT = Path(__file__).parents[2]
DATA = json.loads(LIST.read_text("utf-8"))
HARMLESS = (
    # A browser without these loses a nicety.
    *("text-wrap:", "text-size-adjust:", "print-color-adjust:", "autofocus=", "popover="),
    *("cursor:", "-webkit-", ":-webkit-", "@page", "size:", "break-"),
    *("autocapitalize=", "autocorrect="),
    # A script asks for these before it uses them.
    *(".wakeLock", "Notification"),
    ".resize",  # the map's own
)
PREFIXED = {"hyphens:", "user-select:", "backdrop-filter:"}  # for Safari, with -webkit- as well
# What the list cannot name.
SYNTAX = {
    "a lookbehind": r"\(\?<[=!]",
    "a static block": r"\bstatic\s*\{",
    "a regular expression with the v flag": r"/[dgimsuy]*v[dgimsuy]*[.,;)]",
    "FormData with a submitter": r"new FormData\([^()]*,",
    "an import map or attributes": r"importmap|\bwith\s*\{\s*type",
}
LISTED = " ".join(DATA[language] for language in ("css", "js", "html")).split()
TOO_NEW = {name for name in LISTED if not name.startswith(HARMLESS)}
TOO_NEW |= {
    *SYNTAX,
    "nesting",
    "a range in @media",
    "a relative colour",
    "a variable in ::backdrop",
}


def in_tokens(tokens):
    for before, token in zip([None, *tokens], tokens, strict=False):
        if before == ":" and token.type in ("ident", "function"):
            yield ":" + (token.value if token.type == "ident" else token.name)
        elif token.type == "function":
            yield f"{token.name}()"
            if tinycss2.serialize(token.arguments).startswith("from "):
                yield "a relative colour"
        elif token.type == "dimension":
            yield f"1{token.unit}"
        yield from in_tokens(getattr(token, "arguments", getattr(token, "content", [])))


def in_css(source, *, nested=False):
    parts = tinycss2.parse_blocks_contents(source, skip_comments=True, skip_whitespace=True)
    declared = {part.name for part in parts if part.type == "declaration"}
    for part in parts:
        if part.type == "declaration":
            if f"{part.name}:" in PREFIXED and f"-webkit-{part.name}" in declared:
                continue
            yield f"{part.name}:"
            yield from (f"{part.name}:{each.value}" for each in part.value if each.type == "ident")
            yield from in_tokens(part.value)
            continue
        keyword, prelude = getattr(part, "at_keyword", ""), tinycss2.serialize(part.prelude)
        if nested:
            yield "nesting"
        if keyword == "supports":
            continue
        if keyword == "media":
            yield from (f"@{name}" for name in re.findall(r"\(([\w-]+)", prelude))
            yield from ["a range in @media"] * bool(re.search("[<>=]", prelude))
        if "::backdrop" in prelude and re.search(
            r"var\([\w-]+\)", tinycss2.serialize(part.content)
        ):
            yield "a variable in ::backdrop"  # with no fallback
        yield f"@{keyword}"
        yield from in_tokens(part.prelude)
        yield from in_css(part.content or [], nested=not keyword)


def in_js(source):
    """A name that is followed by `?.` has been asked for with care."""
    code = re.sub(r"(?m)(^|\s)//.*", "", source)
    yield from (name for name, pattern in SYNTAX.items() if re.search(pattern, code))
    code = re.sub(r'"[^"\n]*"', "", code)
    yield from re.findall(r"(\.\w+)\b(?!\?\.)", code)
    yield from re.findall(r"(?<![.\w])([A-Z]\w+|\w+(?=\())\b(?!\?\.)", code)


def in_html(source):
    tags = re.sub(r"(?s){%.*?%}|{{.*?}}|{#.*?#}", " ", source)
    for tag, attributes in re.findall(r"(<\w+)([^<>]*)", re.sub(r'="[^"]*"', "", tags)):
        yield tag
        yield from (f"{name}=" for name in attributes.split())


READERS = {".css": in_css, ".js": in_js, ".html": in_html}


def too_new(suffix, source):
    return sorted(TOO_NEW.intersection(READERS[suffix](source)))


def test_nothing_is_too_new():
    """Write it another way, or under `@supports` or with `?.`, or else add it to HARMLESS."""
    files = [*ROOT.glob("static/**/*"), *ROOT.glob("templates/**/*")]
    found = {
        str(file.relative_to(ROOT)): names
        for file in files
        if file.suffix in READERS and (names := too_new(file.suffix, file.read_text("utf-8")))
    }
    assert found == {}


@pytest.mark.parametrize(
    ("suffix", "source", "expected"),
    [
        (".css", "a { color: light-dark(red, blue) }", ["light-dark()"]),
        (".css", "a { --b: 0 0 color-mix(in srgb, red, blue) }", ["color-mix()"]),
        (".css", "@supports (color: color-mix(in srgb, red, red)) { a { top: 1lh } }", []),
        (".css", "@media print { a { top: calc(1lh + 1dvh) } }", ["1lh"]),
        (".css", "a { hyphens: auto; -webkit-user-select: all; user-select: all }", ["hyphens:"]),
        (".css", "a::backdrop { color: var(--ink) }", ["a variable in ::backdrop"]),
        (".css", "a { b { top: 0 } }", ["nesting"]),
        (".css", "@media (width < 40rem) { a { top: 0 } }", ["a range in @media"]),
        (".css", "a:has(:popover-open) { top: 0 }", [":popover-open"]),
        (".js", "a.showPopover(); b.hidePopover?.(); // c.togglePopover()", [".showPopover"]),
        (".js", "Object.groupBy(a, /(?<=b)c/)", [".groupBy", "a lookbehind"]),
        (
            ".html",
            '<search><a {% if b %}popovertarget="c"{% endif %}>',
            ["<search", "popovertarget="],
        ),
    ],
)
def test_what_is_too_new_is_found(suffix, source, expected):
    assert too_new(suffix, source) == expected


def test_a_fixed_size_is_no_flex_basis():
    """Only Chromium counts one in the width of a box that shrinks to fit. Use `width`."""
    sheets = ROOT.glob("static/css/*.css")
    assert [
        each.name
        for each in sheets
        if re.search(r"flex: 0 0 [\d.]+(px|r?em)", each.read_text("utf-8"))
    ] == []


def test_the_list_and_the_docs_name_the_same_browsers():
    assert DATA["oldest"] == OLDEST
    stated = "iOS {safari_ios}, Safari {safari}, Chrome {chrome} and Firefox {firefox}"
    assert stated.format(**OLDEST) in (ROOT / "docs/phones.md").read_text("utf-8")
