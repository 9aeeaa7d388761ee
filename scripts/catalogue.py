"""Collects every text into kakuro.pot, updates each .po, and compiles it for Python and the page.

Babel's own extractors miss a text that is a value of another, so the texts are found here.
"""

import ast
import json
import re
import sys
from datetime import UTC, datetime
from gettext import c2py
from pathlib import Path

from babel import Locale
from babel.core import get_global
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).parents[1] / "src" / "kakuro"
LISTING = """// Written by `make catalogue`. Monday is day 1.

/** @type {Record<string, {name: string, firstDay: number}>} */
export const LANGUAGES = {
%s};
"""
LITERALS = {"msg": 1, "fault": 1, "msg_in": 2, "msgIn": 2, "counted": 2}
"""How many of each function's first arguments are texts."""
STRING = r'"(?:[^"\\\n]|\\.)*"'
JS_CALL = re.compile(
    rf"(?<!function )\b(msg|msgIn|counted)\(\s*({STRING})?(?:,\s*({STRING}))?(\s*[,)])?"
)
ON_THE_PAGE = ("page/", "content/collections.py", "reasoning/ladder.py")
"""The site names the collections and the Course's techniques before Python has started."""
COUNTS = range(200)
OWN_NAMES = {"id": "Bahasa Indonesia", "zh-Hans": "简体中文", "zh-Hant": "繁體中文"}
"""Where Unicode's is not what its speakers look for."""


class CatalogueError(Exception):
    pass


def python_calls(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in LITERALS:
            texts = node.args[: LITERALS[node.func.id]]
            yield node.lineno, node.func.id, [getattr(text, "value", None) for text in texts]


def script_calls(source):
    for call in JS_CALL.finditer(source):
        name, *texts, end = call.groups()
        texts = [json.loads(text) if text and end else None for text in texts[: LITERALS[name]]]
        yield source.count("\n", 0, call.start()) + 1, name, texts


def template(package):
    # A fixed date, so that the same texts give the same file.
    made = datetime(2026, 1, 1, tzinfo=UTC)
    catalogue = Catalog(project="Kakuro", header_comment="# Every text.", creation_date=made)
    for pattern, calls in (("*.py", python_calls), ("*.js", script_calls)):
        for path in sorted(package.rglob(pattern)):
            place = path.relative_to(package).as_posix()
            for line, name, texts in sorted(calls(path.read_text("utf-8")), key=lambda c: c[0]):
                if not all(isinstance(text, str) for text in texts):
                    raise CatalogueError(f"{place}:{line}: a text must be one literal")
                id = tuple(texts) if name == "counted" else texts[-1]
                context = texts[0] if name in ("msg_in", "msgIn") else None
                message = catalogue.add(id, context=context, locations=[(place, line)])
                message.flags.discard("python-format")
    return catalogue


def forms(text):
    return list(text) if isinstance(text, tuple | list) else [text]


def translated(catalogue):
    return [each for each in catalogue if each.id and not each.fuzzy and all(forms(each.string))]


def check_values(catalogue, path):
    """An unknown name would be a fault in the middle of a game, and a lost one a false sentence."""
    for message in translated(catalogue):
        english = [set(re.findall(r"\{\w+\}", text)) for text in forms(message.id)]
        texts = forms(message.string)
        for at, text in enumerate(texts):
            names = set(re.findall(r"\{\w+\}|[{}]", text))
            for name in sorted(names - english[0] - english[-1]):
                raise CatalogueError(f"{path.name}: {text!r} has an unknown {name}")
            for name in sorted(english[0 if texts[1:] and not at else -1] - names):
                raise CatalogueError(f"{path.name}: {text!r} lacks {name}")


def check_plurals(catalogue, path):
    """They must be gettext's usual ones for the language, or else Unicode's."""
    index, usual = c2py(catalogue.plural_expr), c2py(get_plural(catalogue.locale).plural_expr)
    found = {index(count) for count in COUNTS}
    rules = (usual, catalogue.locale.plural_form)
    pairings = ({(index(n), rule(n)) for n in COUNTS} for rule in rules)
    agrees = any(len(each) == len({form for _, form in each}) == len(found) for each in pairings)
    if not agrees or len(found) != catalogue.num_plurals:
        raise CatalogueError(f"{path.name}: its Plural-Forms are not those of the language")


def for_python(catalogue):
    """Without the texts that only the page has."""
    for message in list(catalogue):
        if message.id and all(place.startswith("page/") for place, _ in message.locations):
            catalogue.delete(message.id, message.context)
    return catalogue


def described(tag):
    locale = Locale.parse(tag, sep="-")
    name = OWN_NAMES.get(tag) or locale.display_name
    likely = get_global("likely_subtags")
    homeland = Locale.parse(likely.get(str(locale)) or likely[locale.language])
    return {"name": name[0].upper() + name[1:], "firstDay": homeland.first_week_day + 1}


def for_the_page(catalogue):
    """Its own texts only. Plural forms go by the categories of `Intl.PluralRules`."""
    index, category = c2py(catalogue.plural_expr), catalogue.locale.plural_form
    examples = {category(count): index(count) for count in reversed(COUNTS)}
    texts = {}
    for message in translated(catalogue):
        if any(place.startswith(ON_THE_PAGE) for place, _ in message.locations):
            key, text = forms(message.id)[0], message.string
            if message.pluralizable:
                text = {name: text[at] for name, at in examples.items()}
            texts[f"{message.context}\x04{key}" if message.context else key] = text
    return texts


def save(catalogue, path):
    with path.open("wb") as file:
        write_po(
            file,
            catalogue,
            width=100,
            no_location=path.suffix == ".po",
            include_lineno=False,
            ignore_obsolete=True,
        )


def build(package):
    locales, page = package / "messages" / "locales", package / "page" / "locales"
    texts, paths = template(package), sorted(locales.glob("*.po"))
    save(texts, locales / "kakuro.pot")
    for path in paths:
        with path.open("rb") as file:
            catalogue = read_po(file)
        catalogue.update(texts)
        for message in catalogue:
            # Babel also marks a new text that is like an untranslated one.
            if not any(forms(message.string)):
                message.flags.discard("fuzzy")
        check_values(catalogue, path)
        check_plurals(catalogue, path)
        save(catalogue, path)
        compiled = json.dumps(for_the_page(catalogue), ensure_ascii=False, indent=0)
        (page / f"{path.stem}.json").write_text(compiled + "\n", "utf-8")
        with path.with_suffix(".mo").open("wb") as file:
            write_mo(file, for_python(catalogue))
    tags = ["en", *(path.stem for path in paths)]
    (locales / "tags.txt").write_text("\n".join(tags) + "\n")
    rows = (f'  "{tag}": {json.dumps(described(tag), ensure_ascii=False)},\n' for tag in tags)
    (page / "languages.js").write_text(LISTING % "".join(rows), "utf-8")


if __name__ == "__main__":
    try:
        build(PACKAGE)
    except CatalogueError as error:
        sys.exit(str(error))
