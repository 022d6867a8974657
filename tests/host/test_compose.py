"""The compose file, read by Docker Compose, with its commands and settings run as plain processes."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from ionwake_server.host import conda
from ionwake_server.host.redis.program import find_redis
from tests.support.client import create_table, join
from tests.support.nginx import Nginx
from tests.support.processes import RedisServer, environment, free_port
from tests.support.waiting import PATIENCE

ROOT = Path(__file__).parents[2]
SERVERS = ("server", "server-2", "server-3")

pytestmark = pytest.mark.hosting


def configuration(*flags):
    program = next(conda.environment("docker-compose", "5").rglob("docker-compose"))
    command = [program, "-f", ROOT / "docker-compose.yml", *flags, "config", "--format", "json"]
    return json.loads(subprocess.check_output(command, env=environment()))


def services(*flags):
    return configuration(*flags)["services"]


def healthy(server):
    check = json.loads(re.search(r'CMD (\["python".*)', (ROOT / "Dockerfile").read_text())[1])
    variables = environment(IONWAKE_PORT=str(server.port), no_proxy="*")
    return subprocess.run([sys.executable, *check[1:]], env=variables, capture_output=True).returncode == 0


@pytest.fixture(scope="module")
def scaled():
    return services("--profile", "scale")


def test_without_the_profile_there_is_one_server_and_no_open_redis():
    plain = services()
    assert sorted(plain) == ["redis", "server"]
    assert "ports" not in plain["redis"]
    assert [(v["type"], v["target"]) for v in plain["redis"]["volumes"]] == [("volume", "/data")]


def test_the_servers_trust_the_proxy_alone(scaled):
    proxy = scaled["proxy"]["networks"]["default"]["ipv4_address"]
    assert {scaled[name]["environment"]["IONWAKE_TRUSTED_PROXY"] for name in SERVERS} == {proxy}


def test_redis_starts_after_a_power_cut_but_not_on_a_damaged_log(cleanup, tmp_path):
    whole = configuration()
    service = whole["services"]["redis"]
    [mount] = service["configs"]
    script = whole["configs"][mount["source"]]["file"]
    # The image's own entry point, which this machine lacks, drops root and runs its arguments.
    entrypoint = [
        part.replace("$$", "$").replace(mount["target"], f"'{script}'").replace("docker-entrypoint.sh", "env")
        for part in service["entrypoint"]
    ]
    redis = RedisServer(tmp_path, *service["command"][1:], base=())
    redis.command = [*entrypoint, service["command"][0], *redis.command[1:]]
    redis.variables["PATH"] = f"{find_redis().parent}:{os.environ['PATH']}"
    cleanup.enter_context(redis).call("SET", "roll", "20")
    redis.kill()
    [log] = tmp_path.glob("appendonlydir/*.incr.aof")
    sound = log.read_bytes()

    log.write_bytes(sound + bytes(4096))
    assert redis.start().call("GET", "roll") == "20"
    assert "Repaired Redis's log" in redis.log()
    redis.kill()

    log.write_bytes(bytes(8) + sound[8:])
    redis.launch(redis.command)
    assert redis.process.wait(PATIENCE) == 1
    assert "Restore a backup" in redis.log()


def test_three_servers_behind_the_proxy_are_one(scaled, cleanup, start_server, tmp_path):
    redis = cleanup.enter_context(RedisServer(tmp_path / "redis", *scaled["redis"]["command"][1:], base=()))
    _, client, *check = scaled["redis"]["healthcheck"]["test"]
    subprocess.run([find_redis().with_name(client), "-p", str(redis.port), *check], check=True)
    port = free_port()
    config = Path(scaled["proxy"]["volumes"][0]["source"]).read_text("utf-8")
    config = config.replace("listen 8080", f"listen 127.0.0.1:{port}")
    servers = []
    for name in SERVERS:
        variables = scaled[name]["environment"]
        url = variables["IONWAKE_REDIS_URL"].replace("redis:6379", f"127.0.0.1:{redis.port}")
        servers.append(start_server(**variables | {"IONWAKE_REDIS_URL": url}))
        config = config.replace(f" {name}:8000", f" 127.0.0.1:{servers[-1].port}")
        assert healthy(servers[-1])
        assert "WARNING" not in servers[-1].log()
    proxy = cleanup.enter_context(Nginx(tmp_path / "nginx", port, config))

    table = create_table(proxy.url)
    with table.connect() as gm, table.connect(join(table, "Sam")["token"]) as sam:
        gm.do("save_character", character={"id": "kit", "name": "Kit"})
        assert "kit" in sam.reach(gm.seq)["characters"]
    for server in servers[:2]:
        server.kill()
    with table.connect() as gm:
        assert "kit" in gm.view["characters"]

    redis.stop()
    assert not healthy(servers[2])
