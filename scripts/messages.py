"""Keeps the translations in step with the source: `messages.py`, or `messages.py --check`.

Without --check it rewrites the .po and .mo files. Either way it lists what is left to do.
"""

import ast
import re
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import polib
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ("campaign", "rules", "templates")
OPEN, SEALED = "campaign/locale", "campaign/legacy/locale"

# What each marking function takes first, with or without its _lazy or _noop.
ARGUMENTS = {
    "_": ("text",),
    "gettext": ("text",),
    "ngettext": ("text", "plural"),
    "pgettext": ("context", "text"),
    "npgettext": ("context", "text", "plural"),
}
_LITERAL = r"""u?(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
TEMPLATE_CALL = re.compile(rf"(?:n?p?gettext|_)\({_LITERAL}(?:, {_LITERAL})*")
PLACEHOLDER = re.compile(r"%\(\w+\)[\d.]*[a-z]|%[sd%]?|\{[^{}]*\}|</?\w[^<>]*>|[{}]")


class Message(NamedTuple):
    text: str
    context: str = ""
    plural: str = ""


def marked_in_python(source: str) -> Iterator[Message]:
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", "") or getattr(call.func, "attr", "")
        parts = ARGUMENTS.get(name.removesuffix("_lazy").removesuffix("_noop"), ())
        given = [node.value for node in call.args[: len(parts)] if isinstance(node, ast.Constant)]
        if parts and len(given) == len(parts):
            yield Message(**dict(zip(parts, given, strict=True)))


def marked_in_template(source: str) -> Iterator[Message]:
    # Django turns the tags into calls, and blanks out the rest.
    for call in TEMPLATE_CALL.findall(templatize(source)):
        yield from marked_in_python(f"{call})")


def place_names(source: str) -> Iterator[Message]:
    places = tomllib.loads(source).get("places", ())
    return (Message(place["name"]) for place in places if "name" in place)


READERS = {".py": marked_in_python, ".html": marked_in_template, ".toml": place_names}


def extract(root: Path) -> dict[str, dict[Message, str]]:
    """Each catalogue's messages, with the first file that uses each."""
    found: dict[str, dict[Message, str]] = {OPEN: {}, SEALED: {}}
    for path in sorted(path for folder in SOURCES for path in (root / folder).rglob("*")):
        if path.suffix in READERS:
            where = path.relative_to(root)
            for message in READERS[path.suffix](path.read_text(encoding="utf-8")):
                catalogue = SEALED if "legacy" in where.parts else OPEN
                found[catalogue].setdefault(message, where.as_posix())
    found[SEALED] = {m: file for m, file in found[SEALED].items() if m not in found[OPEN]}
    return found


def _message(entry: polib.POEntry) -> Message:
    return Message(entry.msgid, entry.msgctxt or "", entry.msgid_plural)


def _placeholders(text: str) -> set[str]:
    return set(PLACEHOLDER.findall(text))


def fault(entry: polib.POEntry) -> str:
    forms = list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]
    if not all(forms):
        return "untranslated"
    if entry.fuzzy:
        return "fuzzy"
    wanted = _placeholders(entry.msgid_plural or entry.msgid)
    # A singular may spell its number out where the English one does.
    least = wanted & _placeholders(entry.msgid)
    fitting = least <= _placeholders(forms[0]) <= wanted | _placeholders(entry.msgid)
    if not fitting or any(_placeholders(form) != wanted for form in forms[1:]):
        return "placeholders differ"
    return ""


def merged(old: polib.POFile, messages: list[Message], known: list[polib.POEntry]) -> polib.POFile:
    """Sorted, and without file names or dates, so that moving code changes nothing here."""
    new = polib.POFile(wrapwidth=0)
    new.header, new.metadata = old.header, old.metadata
    forms = int(re.findall(r"nplurals=(\d+)", old.metadata["Plural-Forms"])[0])
    kept = {_message(entry): entry for entry in known}
    for message in sorted(messages, key=lambda message: (message.text.casefold(), message)):
        blank = polib.POEntry(
            msgid=message.text,
            msgctxt=message.context or None,
            msgid_plural=message.plural,
            msgstr_plural=dict.fromkeys(range(forms), "") if message.plural else {},
        )
        new.append(kept.get(message, blank))
    return new


def review(root: Path, *, write: bool) -> Iterator[str]:
    """All that stands between the catalogues and a complete translation."""
    found = extract(root)
    for language in sorted(folder.name for folder in (root / OPEN).glob("*/")):
        paths = {name: root / name / language / "LC_MESSAGES/django.po" for name in found}
        old = {name: polib.pofile(str(path)) for name, path in paths.items()}
        known = [entry for catalogue in old.values() for entry in catalogue]
        for name, path in paths.items():
            new = merged(old[name], list(found[name]), known)
            shown = path.relative_to(root)
            for entry in new:
                if problem := fault(entry):
                    yield f"{shown}: {problem}: {entry.msgid!r} ({found[name][_message(entry)]})"
            for suffix, content in ((".po", str(new).encode()), (".mo", new.to_binary())):
                file = path.with_suffix(suffix)
                if write:
                    file.write_bytes(content)
                elif not file.exists() or file.read_bytes() != content:
                    yield f"{shown.with_suffix(suffix)}: out of date; run `make messages`"


def main() -> None:
    problems = list(review(ROOT, write="--check" not in sys.argv))
    sys.exit("\n".join(problems) or None)


if __name__ == "__main__":
    main()
