"""Write the scripts' types of the engine's requests and replies, from core's own."""

import json
import subprocess
from typing import Any, is_typeddict

import msgspec

from core import protocol
from core.lessons.outlines import Outline
from scripts.server import ROOT

FILE = ROOT / "assets/protocol.d.ts"
_BANNER = "// Written from core/protocol.py by `make build`."


def declarations() -> str:
    roots = [*filter(is_typeddict, vars(protocol).values()), Outline]
    _, named = msgspec.json.schema_components(roots, schema_hook=lambda _: {"tsType": "any"})
    schema = {"title": "Protocol", "anyOf": [{"$ref": f"#/$defs/{it}"} for it in sorted(named)]}
    options = ["--no-additionalProperties", "--unknownAny=false", "--bannerComment", _BANNER]
    return subprocess.check_output(
        ["node", "node_modules/json-schema-to-typescript/dist/src/cli.js", *options],
        input=json.dumps(json.loads(json.dumps(schema | {"$defs": named}), object_hook=_respelled)),
        cwd=ROOT,
        encoding="utf-8",
    )


def _respelled(node: dict[str, Any]) -> dict[str, Any]:
    """The converter knows tuples only in their older spelling, and must be told of any keys."""
    if node == {"type": "object"}:
        node["tsType"] = "Record<string, any>"
    if "prefixItems" in node:
        node["items"] = node.pop("prefixItems")
    return node


if __name__ == "__main__":
    FILE.write_text(declarations(), encoding="utf-8")
