"""How a file shows that export wrote it, and that nobody has changed it since.

A part is named after its content. Any other file ends with a checksum.
"""

import hashlib

_SEAL = b"<!-- Written by best-estimates export, which replaces it only if it is unchanged: "


def fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def named(content: bytes, ending: str, folder: str = "engine") -> str:
    return f"{folder}/{fingerprint(content)}.{ending}"


def seal_for(content: bytes) -> bytes:
    # Git may change a text's line endings.
    return _SEAL + fingerprint(content.replace(b"\r\n", b"\n")).encode() + b" -->\n"


def sealed(text: str) -> bytes:
    content = text.replace("\r\n", "\n").encode()
    return content + seal_for(content)


def is_sealed(content: bytes) -> bool:
    before, seal, checksum = content.rpartition(_SEAL)
    return seal + checksum.replace(b"\r\n", b"\n") == seal_for(before)
