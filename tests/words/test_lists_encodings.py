"""Finding the encoding of a file from very little text."""

import pytest

from hidden_code.words.lists import Unreadable, decode, read_file

RUSSIAN = "луна, ёжик, жар-птица, Москва, яблоко, подъезд"
WESTERN = "moon, café, naïve, piñata, Zürich, crème brûlée"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((text, "windows-1251") for text in ["ёж, кот", "ёж", "ЮГ, ЯД", "СССР", "moon, sun, ёж"]),
        *((text, "windows-1252") for text in ["café, naïve", "ÉTÉ", "à la carte", "• moon\xa0"]),
        *((RUSSIAN, name) for name in ["windows-1251", "koi8-r", "cp866", "mac-cyrillic"]),
        *((RUSSIAN.upper(), name) for name in ["windows-1251", "koi8-r", "cp866"]),
        *((WESTERN, name) for name in ["windows-1252", "mac-roman", "utf-8"]),
        *((text, name) for text in ["кот", "moon"] for name in ["utf-16-le", "utf-16-be"]),
    ],
)
def test_without_a_byte_order_mark(text, encoding):
    assert decode(text.encode(encoding)) == (text, encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_with_a_byte_order_mark(encoding):
    assert decode(f"\ufeff{RUSSIAN}".encode(encoding)) == (RUSSIAN, encoding)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("луна\nкот\nёж".encode()[:-1], ("луна", "кот")),
        ("луна\nкот\nёж".encode("utf-16")[:-1], ("луна", "кот")),
        ("луна\nсолнце\n".encode() + "ёж".encode("cp1251"), ("луна", "солнце")),
        ("луна\nсолнце\n".encode("cp1251") + "кот".encode(), ("луна", "солнце")),
    ],
)
def test_damage_costs_only_the_word_that_has_it(data, words):
    result = read_file(data)
    assert result.words == words
    assert [item.reason for item in result.skipped] == ["garbled"]


def test_an_unknown_encoding_is_refused():
    with pytest.raises(Unreadable, match="Save it as UTF-8"):
        decode("月亮,太阳,星星,冰淇淋,纽约,咖啡".encode("gbk"))
