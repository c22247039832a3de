"""Brings the French catalogue up to date with the source, and compiles it: `make translations`."""

import ast
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from jinja2 import Environment

ROOT = Path(__file__).parent.parent
PACKAGES = ("engine", "presentation", "tui", "web")
FRENCH = ROOT / "presentation" / "locale" / "fr" / "LC_MESSAGES" / "aubaine.po"


def template() -> Catalog:
    """Every message that the source marks. Babel's own extractor misses those in f-strings."""
    catalog = Catalog(project="aubaine")
    for path in sorted(path for name in PACKAGES for path in ROOT.glob(f"{name}/**/*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name("_" | "N_"), [ast.Constant(str(text))]):
                    catalog.add(text)
                case ast.Call(ast.Name("ngettext"), [ast.Constant(one), ast.Constant(many), _]):
                    catalog.add((str(one), str(many)))
                case ast.Call(ast.Name("pgettext"), [ast.Constant(context), ast.Constant(text)]):
                    catalog.add(str(text), context=str(context))
    jinja = Environment(extensions=["jinja2.ext.i18n"], autoescape=True)
    for path in sorted(ROOT.glob("web/templates/**/*.html")):
        for _line, function, found in jinja.extract_translations(path.read_text("utf-8")):  # type: ignore[attr-defined]
            if found is not None:  # A variable's message is marked where it is written.
                catalog.add(found[:2] if function == "ngettext" else found)
    return catalog


def french() -> Catalog:
    with FRENCH.open("rb") as file:
        return read_po(file)


if __name__ == "__main__":
    catalog = french()
    catalog.update(template(), no_fuzzy_matching=True, update_creation_date=False)
    with FRENCH.open("wb") as file:
        write_po(file, catalog, width=100, sort_output=True, ignore_obsolete=True)
    with FRENCH.with_suffix(".mo").open("wb") as file:
        write_mo(file, catalog)
    for message in catalog:
        if message.fuzzy or not all(message.string if message.pluralizable else [message.string]):
            print("To translate:", message.id)
