"""All of deploy/ that can be checked without a container engine or a service manager."""

import json
import re
import shutil
import subprocess
import sys

import aiohttp

from hidden_code.server.limits import RATES
from hidden_code.settings import PREFIX, ServerSettings, read_settings
from tests.support.processes import ServerProcess
from tests.support.programs import ROOT, program
from tests.support.services import Caddy
from tests.support.visitors import Venue

DEPLOY = ROOT / "deploy"


def call(*command):
    return subprocess.run(command, capture_output=True, text=True)


def test_the_files_name_only_settings_that_exist():
    named = {
        name for f in DEPLOY.iterdir() for name in re.findall(rf"{PREFIX}(\w+)", f.read_text())
    }
    assert {"HOST", "DATA"} < named <= set(map(str.upper, ServerSettings.__struct_fields__))


def test_the_image_is_made_from_files_that_exist_and_are_let_in():
    lines = re.findall(r"^COPY (?!--from)(.+) \S+$", (DEPLOY / "Dockerfile").read_text(), re.M)
    let_in = re.findall(r"^!(.+)$", (DEPLOY / "Dockerfile.dockerignore").read_text(), re.M)
    assert sorted(" ".join(lines).split()) == sorted(let_in)
    assert all((ROOT / name).exists() for name in let_in)


def test_compose_wants_its_secrets_and_then_gives_the_nodes_settings_that_they_accept(tmp_path):
    folder = shutil.copytree(DEPLOY, tmp_path / "deploy", ignore=shutil.ignore_patterns(".env"))
    config = [program("docker-compose"), "-f", folder / "compose.yaml", "config", "--format=json"]
    shutil.copy(folder / "env.example", folder / ".env")
    assert "is missing a value" in call(*config).stderr

    values = "DOMAIN=play.example PUBLIC_IP=192.0.2.1 POSTGRES_PASSWORD=a TURN_SECRET=b"
    (folder / ".env").write_text(values.replace(" ", "\n"))
    services = json.loads(call(*config).stdout)["services"]
    for node in services["caddy"]["environment"]["NODES"].split():
        service = services[node.removesuffix(":8000")]
        assert read_settings({}, service["environment"]).public_url == "https://play.example"
    assert [name for name, service in services.items() if "ports" in service] == ["caddy"]
    mounted = [mount for service in services.values() for mount in service.get("volumes", [])]
    files = {mount["source"] for mount in mounted if mount["type"] == "bind"}
    assert files < set(map(str, folder.iterdir()))


def test_systemd_accepts_the_unit(tmp_path):
    unit = tmp_path / "hidden-code.service"
    unit.write_text((DEPLOY / unit.name).read_text().replace("/opt/hidden-code", sys.prefix))
    verdict = call(program("systemd-analyze"), "verify", "--man=no", unit)
    assert verdict.returncode == 0, verdict.stderr
    assert unit.name not in verdict.stderr


async def test_a_game_is_played_through_caddy_over_https(tmp_path):
    settings = {"trusted_proxies": "127.0.0.1", "metrics_token": "token"}
    with (
        ServerProcess(tmp_path / "data", **settings) as server,
        Caddy(tmp_path, [server.port], https=True) as proxy,
    ):
        venue = Venue(proxy.url, aiohttp.TCPConnector(ssl=proxy.tls))
        async with venue.http:
            game = await venue.game()
            assert (await game.win())["winner"]

            browser = {"Origin": proxy.url}
            guest = await venue.stranger.ask("POST", "guests", {"name": "Ann"}, browser)
            assert guest.cookies["hidden_code"]["secure"]
            assert (await game.host.ask("POST", "tables")).json["url"].startswith(f"{proxy.url}/t/")
            assert (await game.host.ask("GET", "/metrics")).status == 404

            for number in range(int(RATES["wrong_passwords"].split()[0]) + 1):
                reply = await venue.sign_in(headers={"X-Forwarded-For": f"203.0.113.{number}"})
            assert reply.error == (429, "too_fast")
