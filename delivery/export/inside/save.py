"""What the worker calls to save a copy. assets/publish/copies.js sends the page's own parts."""

import json
import sys
from typing import Any

from delivery.export.portable.contents import Copy, Form, Kit
from delivery.export.portable.home import tidied


def save(query: str, form: Form, listed: str, parts: Any) -> bytes | str:
    """The file, or else why there is none."""
    home, problems = tidied(query)
    if problems:
        return problems[0]
    given = json.loads(listed)
    found: dict[str, bytes] = {name: part.to_bytes() for name, part in parts.items()}
    catalogues = {code: found[name] for code, name in given["catalogues"].items()}
    kit = Kit([found[name] for name in given["parts"]], catalogues, found[given["blank"]])
    earlier = {each["key"]: found[each["name"]] for each in given["packs"] if each["name"] in found}
    return Copy(kit, home, form, earlier, sys.modules["page"].progress).packed()
