"""A copy of the page that needs no server: `core` runs in the browser, in Pyodide.

The command and "Save a copy" both run portable/. Beside its page, a copy has:

- answers/: gzipped packs of ready answers and frames, fetched as needed.
- engine/*.bin: Pyodide, NumPy and the bytecode of what `core` imports, named after their content so
  that browsers keep them. Each language is a part of its own.
- *.js: the same in base64, since a sandbox or a page on disk can run a script but fetch nothing.
  The single file has them after its page.

NumPy's default integer has 32 bits in the browser, so `core` must not add up counts in integer
arrays. tests/browser/test_parity.py holds both engines to the same printed words and digits.
"""

from delivery.export.command import main
from delivery.export.copy import export
from delivery.export.error import ExportError

__all__ = ["ExportError", "export", "main"]
