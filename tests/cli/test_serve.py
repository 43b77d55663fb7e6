import socket

import pytest

from tests.support.processes import run


def one_line(result):
    assert (result.returncode, result.stdout) == (1, "")
    [line] = result.stderr.splitlines()
    return line


def test_a_port_in_use_is_one_clear_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is in use" in one_line(run(port=str(port), data=str(tmp_path)))


def test_an_unwritable_data_folder_is_one_clear_line(tmp_path):
    (tmp_path / "file").touch()
    folder = tmp_path / "file" / "data"
    assert f"data folder {folder}" in one_line(run("serve", "--port", 0, "--data", folder))


def test_a_file_that_is_no_database_is_one_clear_line_and_is_left_alone(tmp_path):
    file = tmp_path / "hidden-code.sqlite3"
    file.write_text("shopping list\n" * 100)
    assert "not a database" in one_line(run("--port", 0, "--data", tmp_path))
    assert file.read_text() == "shopping list\n" * 100


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("port", "eighty"),
        ("port", "70000"),
        ("public_url", "example.org"),
        ("rate_limits", "maybe"),
    ],
)
def test_a_wrong_setting_is_one_line_that_names_it(tmp_path, name, value):
    assert f"HIDDEN_CODE_{name.upper()}" in one_line(run("--data", tmp_path, **{name: value}))
