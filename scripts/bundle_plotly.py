"""Copy the plotly.js build that package.json pins into assets/vendor, with licence and checksums.

`make plotly` runs this after npm has checked the package against package-lock.json.
"""

import hashlib
import shutil
from pathlib import Path

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "node_modules" / "plotly.js-basic-dist-min"
VENDOR = ROOT / "assets" / "vendor"


def main() -> None:
    sums = []
    for name in ("LICENSE", "plotly-basic.min.js"):
        shutil.copyfile(PACKAGE / name, VENDOR / name)
        sums.append(f"{hashlib.sha256((VENDOR / name).read_bytes()).hexdigest()}  {name}\n")
    (VENDOR / "SHA256SUMS").write_text("".join(sums), encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
