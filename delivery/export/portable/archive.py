"""A folder as a zip, and the manifest that makes that a SCORM 1.2 package."""

import io
import re
import zipfile
from collections.abc import Callable, Iterable, Mapping
from html import escape

from delivery.export.portable.marks import seal_for

MANIFEST = "imsmanifest.xml"
_LONGEST_TITLE = 200
_NOT_IN_XML = re.compile(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
# A course site keeps students' marks through a new upload only if the identifiers are the same.
_MANIFEST = """\
<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="best-estimates" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="lesson" identifierref="page">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="{kind}" href="index.html">
{files}
    </resource>
  </resources>
</manifest>
"""


def manifest(title: str, names: Iterable[str], has_marks: bool) -> bytes:
    """A site expects to hear from a "sco", and only shows an "asset"."""
    return _MANIFEST.format(
        title=escape(_NOT_IN_XML.sub(" ", title)[:_LONGEST_TITLE]),
        kind="sco" if has_marks else "asset",
        files="\n".join(f'      <file href="{name}"/>' for name in names),
    ).encode()


def zipped(files: Mapping[str, bytes], progress: Callable[[float], None]) -> bytes:
    """The seal is the archive's comment, which comes last."""
    written, room = io.BytesIO(), len(seal_for(b""))
    with zipfile.ZipFile(written, "w") as archive:
        archive.comment = bytes(room)
        for done, (name, content) in enumerate(files.items(), 1):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            way = zipfile.ZIP_STORED if name.endswith(".bin") else zipfile.ZIP_DEFLATED
            archive.writestr(entry, content, way, compresslevel=1)
            progress(done / len(files))
    unsealed = written.getvalue()[:-room]
    return unsealed + seal_for(unsealed)
