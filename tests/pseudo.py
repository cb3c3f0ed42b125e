"""A made-up language with no Latin letter or decimal point, so that any that shows has escaped."""

import gettext
import io
import re
import string

from babel.messages import Catalog

from core.language import Language
from scripts.catalogues import compiled, template

_LETTERS = str.maketrans(string.ascii_letters, "абцдефгхийклмнопщрстувшжыз" * 2)
_MARKS = {"decimal mark": ",", "thousands mark": "’", "list separator": "; "}
_UNTRANSLATED = ("Gary", "Jon", "Frank", "Best Estimates", "English", "Beta(", "PNG", "SVG", "CSV")


def disguised(text):
    parts = re.split(r"(\{\w+\})", re.sub(r"(?<=\d)\.(?=\d)", ",", text))
    return "".join(part if n % 2 else part.translate(_LETTERS) for n, part in enumerate(parts))


def catalogue():
    """Compiled, as in a .mo file."""
    made = Catalog(locale="de", fuzzy=False)
    for message in list(template())[1:]:
        text = tuple(map(disguised, message.id)) if message.pluralizable else disguised(message.id)
        made.add(message.id, _MARKS.get(message.context, text), context=message.context)
    return compiled(made)


def language_of(marks):
    """English, but for these marks."""
    made = Catalog(locale="de", fuzzy=False)
    for message in template():
        if message.context in marks:
            made.add(message.id, marks[message.context], context=message.context)
    return Language("xx", gettext.GNUTranslations(io.BytesIO(compiled(made))))


def escaped(texts, allowed=()):
    """Those with a Latin word or a decimal point. A lone letter is a symbol, as f and F are."""
    known = re.compile("|".join(map(re.escape, [*allowed, *_UNTRANSLATED])))
    return sorted({text for text in texts if re.search(r"[A-Za-z]{2}|\d\.\d", known.sub("", text))})
