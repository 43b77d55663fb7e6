"""Turns the bytes of a text file into text."""


def decode(data: bytes) -> tuple[str, str]:
    """The text of a file, and the name of the encoding that it was read as."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return data.decode("utf-16", "replace"), "utf-16"
    try:
        return data.decode("utf-8-sig"), "utf-8"
    except UnicodeDecodeError:
        return data.decode("windows-1251", "replace"), "windows-1251"
