"""Lists the names of web features that one of our oldest browsers lacks, in too_new.json.

    python -m tests.browsers.too_new PATH/data.json

That file is from the npm package @mdn/browser-compat-data (CC0).
"""

import json
import re
import sys
from collections import defaultdict
from math import inf
from pathlib import Path

OLDEST = {"safari_ios": 16, "safari": 16, "chrome": 120, "firefox": 121}
LIST = Path(__file__).with_suffix(".json")


def since(feature, browser):
    """The first version that has it with no prefix, other name or flag."""
    support = feature["support"].get(browser, [])
    versions = [
        float(re.search(r"\d+(\.\d+)?", each["version_added"])[0])
        for each in (support if isinstance(support, list) else [support])
        if each["version_added"] not in (False, "preview")
        and not each.keys() & {"prefix", "alternative_name", "flags"}
    ]
    return min(versions, default=inf)


def is_old(feature):
    return all(since(feature, browser) <= version for browser, version in OLDEST.items())


def features(tree, *path):
    """The parts of a feature that is itself too new are left out."""
    if feature := tree.get("__compat"):
        yield path, feature
        if not is_old(feature):
            return
    for name in tree.keys() - {"__compat"}:
        yield from features(tree[name], *path, name)


def spelling(path):
    """The language of a feature, and its name as the tests find it there."""
    match path:
        case "css", "properties", name:
            return "css", f"{name}:"
        case "css", "properties", name, value:
            return "css", f"{name}:{value}"
        case "css", "selectors", name:
            return "css", f":{name}"
        case ("css", "at-rules", name) | ("css", "at-rules", "media", name):
            return "css", f"@{name}"
        case "css", "types", "length", unit:
            return "css", f"1{unit}"
        case "css", "types", *_, name:
            return "css", f"{name}()"
        case ("api", name) | ("javascript", "builtins", name):
            return "js", name
        case ("api", "Window", name):
            return "js", name
        case ("api", _, name) | ("javascript", "builtins", *_, name):
            return "js", "." + name.removesuffix("_static")
        case ("html", "global_attributes", name) | ("html", "elements", _, name):
            return "html", f"{name}="
        case "html", "elements", name:
            return "html", f"<{name}"
    return "", "_"


def is_worth_listing(name, feature):
    """Most of the thousands are in one browser alone, and a plain word is likelier to be ours."""
    return not name.islower() and sum(since(feature, each) < inf for each in OLDEST) > 2


def main(source):
    data = json.loads(Path(source).read_text("utf-8"))
    old, new = defaultdict(set), defaultdict(set)
    for path, feature in features({k: data[k] for k in ("css", "api", "javascript", "html")}):
        language, name = spelling(path)
        if "_" in name:  # a behaviour, which has no name in code
            continue
        if is_old(feature):
            old[language].add(name)
        elif path[0] != "api" or is_worth_listing(name, feature):
            new[language].add(name)
    # A name that is also that of an old feature cannot be told apart from it.
    names = {language: " ".join(sorted(new[language] - old[language])) for language in sorted(new)}
    origin = {"from": f"@mdn/browser-compat-data {data['__meta']['version']}", "oldest": OLDEST}
    LIST.write_text(json.dumps(origin | names, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main(sys.argv[1])
