"""Compile the sources, and prove that they import in the trimmed runtime."""

import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

for source in Path("/input/sources").rglob("*.py"):
    name = str(source.relative_to("/input/sources"))
    code = compile(source.read_bytes(), name, "exec", dont_inherit=True)
    target = Path("/output/site-packages", name + "c")
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))

sys.path.append("/output/site-packages")
import_module("reply")
import_module("save")
