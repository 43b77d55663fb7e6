import json

import pytest

from tests.support.processes import run

TURN = '{"board": ["тигр", "Снег"], "clue": "зима", "number": "unlimited", "other": 1}'


def ask(tmp_path, action, language, data):
    (tmp_path / "lines").write_bytes(data)
    arguments = ("bots", action, "--lang", language, tmp_path / "lines")
    return run(*arguments, vectors_en="off", vectors_ru="off")


def test_guess_ranks_each_board_in_a_file_from_any_editor(tmp_path):
    result = ask(tmp_path, "guess", "ru", f"{TURN}\r\n\r\n{TURN}".encode("utf-8-sig"))
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.splitlines() == ['{"ranking": ["Снег", "тигр"]}'] * 2


def test_clue_names_its_targets_as_they_were_given(tmp_path):
    key = {"own": ["Apple", "PEAR"], "rival": ["tiger"], "neutral": [], "assassin": "rocket"}
    answer = json.loads(ask(tmp_path, "clue", "en", json.dumps(key).encode()).stdout)
    assert list(answer) == ["clue", "number", "targets"]
    assert (answer["number"], sorted(answer["targets"])) == (2, ["Apple", "PEAR"])


@pytest.mark.parametrize(
    "line", [b"{", b"[]", b'{"board": ["a"]}', b'{"board": [], "clue": "a"}', TURN.encode("cp1251")]
)
def test_a_bad_line_is_named(tmp_path, line):
    result = ask(tmp_path, "guess", "ru", TURN.encode() + b"\n" + line)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert "line 2" in result.stderr


def test_a_missing_file_is_one_line(tmp_path):
    result = run("bots", "clue", "--lang", "en", tmp_path / "missing")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
