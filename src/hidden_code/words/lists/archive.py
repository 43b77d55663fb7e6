"""Opens the zipped XML of an Office file at a cost bounded by the size limit."""

import io
import posixpath
import zipfile
import zlib
from xml.etree.ElementTree import Element, TreeBuilder
from xml.sax import SAXException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl

import defusedxml.sax

from hidden_code.words.lists.limits import MAX_BYTES, too_big
from hidden_code.words.lists.refusal import wrong_format

# All that zipfile, the XML parser and a walk of their results raise on a malformed file.
MALFORMED = (
    zipfile.BadZipFile,
    zlib.error,
    SAXException,
    EOFError,
    LookupError,
    OverflowError,
    RuntimeError,
    ValueError,
)

_TELLTALE_PARTS = {
    "word/document.xml": "a Word document",
    "ppt/presentation.xml": "a presentation",
    "xl/workbook.bin": "an .xlsb workbook",
    "content.xml": "an OpenDocument file",
    "index/document.iwa": "a Numbers or Pages file",
}


class Archive:
    """The parts of a workbook, by names that ignore case."""

    def __init__(self, data: bytes) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._parts = {part.filename.lower(): part for part in self._zip.infolist()}
        self._budget = MAX_BYTES
        for name, kind in _TELLTALE_PARTS.items():
            if name in self._parts:
                raise wrong_format(kind)
        if "_rels/.rels" not in self._parts:
            raise wrong_format("an archive")
        if sum(part.file_size for part in self._zip.infolist()) > MAX_BYTES:
            raise too_big(unpacked=True)

    def xml(self, name: str) -> Element:
        """A part as a tree whose tags and attributes have no namespace prefixes."""
        part = self._parts[name.lower()]
        # Office uses no other method, and zipfile unpacks the others without a bound.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile("unsupported compression")
        # A workbook can name one part many times over.
        self._budget -= part.file_size
        if self._budget < 0:
            raise too_big(unpacked=True)
        with self._zip.open(part) as stream:
            content = stream.read(part.file_size)  # The declared size may be a lie.
        handler = _TreeHandler()
        defusedxml.sax.parseString(content, handler, forbid_dtd=True)
        return handler.builder.close()

    def links(self, name: str) -> dict[str, tuple[str, str]]:
        """The kind and the name of each part that a part refers to, by id. "" is the root."""
        folder, file = posixpath.split(name)
        return {
            link.attrib["Id"]: (
                posixpath.basename(link.attrib["Type"]),
                posixpath.normpath(posixpath.join("/", folder, link.attrib["Target"])).lstrip("/"),
            )
            for link in self.xml(posixpath.join(folder, "_rels", f"{file}.rels"))
        }


class _TreeHandler(ContentHandler):
    """Namespaces differ between writers, and expanding a long one in every tag is a bomb."""

    def __init__(self) -> None:
        super().__init__()
        self.builder = TreeBuilder()

    def startElement(self, name: str, attrs: AttributesImpl) -> None:  # noqa: N802
        self.builder.start(_local(name), {_local(key): value for key, value in attrs.items()})

    def endElement(self, name: str) -> None:  # noqa: N802
        self.builder.end(_local(name))

    def characters(self, content: str) -> None:
        self.builder.data(content)


def _local(name: str) -> str:
    return name.rpartition(":")[2]
