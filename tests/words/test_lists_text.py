"""Lists as people type and export them."""

from pathlib import Path

import pytest

from hidden_code.words.lists import Skipped, read_file, read_text

SAMPLES = Path(__file__).parent / "word-files"
WORDS = ("moon", "ice cream", "New York")


def skips(text):
    return [(item.line, item.text, item.reason) for item in read_text(text).skipped]


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("[a-z]*")), ids=lambda path: path.name)
def test_sample_files(path):
    expected = (SAMPLES / "expected.txt").read_text(encoding="utf-8").splitlines()
    assert list(read_file(path.read_bytes()).words) == expected


@pytest.mark.parametrize(
    "text",
    [
        "moon, ice cream, New York",
        "moon;ice cream\tNew York,,",
        "moon | ice cream | New York",
        "moon • ice cream • New York",
        "moon\rice cream\r\r\nNew York\u2028",
        " mo\u200bon\xa0\n\nice \xa0cream\nNew York",
        "moon, ice cream, New York.",
        "- moon\n* ice cream\n•New York",
        "-moon\n-ice cream\n-New York",
        "- [ ] moon\n- [x] ice cream\n- [ ] New York",
        "\uf0b7\tmoon\n\uf0b7\tice cream\n\uf0b7\tNew York",
        "1.\tmoon\n2.\tice cream\n3.\tNew York",
        "1) moon;\n2) ice cream;\n3) New York.",
        "1.moon\n(2) ice cream\n[3] New York",
        "1 moon\n2 ice cream\n3 New York",
        "01 - moon\n02 - ice cream\n03 - New York",
        "a. moon\nb. ice cream\nc. New York",
        "1. moon 2. ice cream 3. New York",
        "1,moon\n2,ice cream\n3,New York\n4,",
        "\"moon\", 'ice cream', «New York»",
        '"moon\nice cream\nNew York',
        '"moon","ice\ncream",="New York"',
        'sep=;\n"moon";ice cream;New York',
        '["moon", "ice cream", "New \\u0059ork"]',
        "['moon', 'ice cream', 'New York']",
    ],
)
def test_separators_markers_and_quotes_leave_no_trace(text):
    result = read_text(text)
    assert (result.words, result.skipped) == (WORDS, ())


@pytest.mark.parametrize(
    "words",
    [
        ("007", "1984", "7 up", "3D", "3.14", "9/11", "24-7"),
        ("7 up", "8 ball", "9 lives"),
        ("1 May", "12 monkeys", "101 Dalmatians"),
        ("J. Lo", "Dr. Who", "Apple Inc.", "U.S.A.", "Who?", "-ism"),
        ("C#", "#hashtag", "rock 'n' roll", 'the "Ritz"', '12"', "AT&T"),
        ("20,000 Leagues", "bat (club, animal)", "Star Wars: Andor"),
        ("Star Wars: Andor", "Dune", "Alien"),
    ],
)
@pytest.mark.parametrize("separator", ["\n", ", "])
def test_words_that_look_like_markup_stay_as_typed(words, separator):
    assert read_text(separator.join(words)).words == words


def test_quotes_and_a_declared_separator_keep_commas():
    assert read_text('1. "Paris, Texas"\n2. «Ну, погоди!»').words == ("Paris, Texas", "Ну, погоди!")
    assert read_text("sep=;\nParis, Texas;moon").words == ("Paris, Texas", "moon")


@pytest.mark.parametrize(
    "heading",
    [
        "word",
        "СЛОВА",
        "Word list",
        "Name",
        "Animals:",
        "## Animals",
        "```text",
        "Слова для игры",
        "Friday night\n",
        "Friday night\nWord",
        "Friday night\nExported on 1 May\n\nword",
    ],
)
def test_titles_and_headers_are_reported(heading):
    result = read_text("\n".join([heading, *WORDS]))
    assert result.words == WORDS
    assert [item.text for item in result.skipped] == list(filter(None, heading.split("\n")))
    assert {item.reason for item in result.skipped} == {"header"}


@pytest.mark.parametrize(
    "text",
    [
        "Space\n1. moon\n2. ice cream\n3. New York",
        "Space\nmoon, ice cream, New York",
        "Space: moon, ice cream, New York",
        'Space\n"moon"\n"ice cream"\n"New York"',
        '"moon, ice cream, New York' + " " * 10 + '"',
        "Word\nmoon\nWord\nice cream\nNew York",
        "#,Word,,\n1,moon,,\n2,ice cream,,\n3,New York,,",
        ",word\n0,moon\n1,ice cream\n2,New York",
        "Note;Word\nbig, round;moon\n;ice cream\ncity;New York",
        "Thing,Category\nmoon,sky\nice cream,food\nNew York,city",
        "Export\nid,word\n7,moon\n3,ice cream\n12,New York",
        "moon,5\nice cream,12\nNew York,7",
        "moon,easy\nice cream,easy\nNew York,easy",
        "| Word |\n|---|\n| moon |\n| ice cream |\n| New York |",
    ],
)
def test_the_words_are_found_among_headings_and_columns(text):
    assert read_text(text).words == WORDS


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("name\nmoon\nsun", 3),
        ("Card\nMoon\nSun", 3),
        ("New York\nmoon\nsun", 3),
        ("moon\n\nsun\nstar", 3),
        ("Paris\n\nmoon\n\nsun", 3),
        ("Список Шиндлера\nлуна\nкот", 3),
        ("moon\nword\nsun", 3),
        ("Moon\nWord\nSun", 3),
        ("1. word\n2. moon", 2),
        ("word, moon, sun", 3),
        ("word, moon\nsun, star", 4),
        ("word,moon,sun,star\ncat,dog,cow,hen", 8),
        ("Paris\n# sky\nmoon\nsun", 3),
    ],
)
def test_real_first_words_are_kept(text, count):
    assert len(read_text(text).words) == count


def test_all_that_is_left_out_is_reported_in_order():
    text = "# title.en: Pots, pans\nWord,Note\nёжик,spiny\nЕЖИК\n---\n" + "x" * 31 + "\nna?ve"
    assert skips(text) == [
        (1, "# title.en: Pots, pans", "comment"),
        (2, "Word, Note", "header"),
        (3, "spiny", "other_column"),
        (4, "ЕЖИК", "duplicate"),
        (5, "---", "no_letters"),
        (6, "x" * 31, "too_long"),
        (7, "na?ve", "garbled"),
    ]


@pytest.mark.parametrize(
    "spoilt", ["cafÃ©", "РєРѕС‚", "êîò", "????", "caf\ufffd", "#REF!", "\x1b[32msun", "<b>sun</b>"]
)
def test_words_spoilt_earlier_are_reported(spoilt):
    assert [reason for *_, reason in skips(f"moon\n{spoilt}")] == ["garbled"]


def test_the_report_is_bounded():
    result = read_text("x" * 500 + "\nmoon" * 301)
    assert (len(result.skipped), result.skipped_count) == (200, 301)
    assert result.skipped[0].text == "x" * 59 + "…"


def test_a_skip_explains_itself():
    assert Skipped("MOON", 7, "duplicate").explain() == 'line 7: "MOON" repeats an earlier word'
