"""What a download's launcher runs: `ionwake serve --open`, or the command that it was given."""

import os
import sys
from pathlib import Path

REDIS = Path(__file__).absolute().with_name("bin") / "redis-server"


def with_command(arguments: list[str]) -> list[str]:
    """Flags alone, such as `--port 9000`, are for the server."""
    if arguments and (arguments[0] in ("--help", "--version") or not arguments[0].startswith("-")):
        return arguments
    return ["serve", "--open", *arguments]


def choose_store(arguments: list[str]) -> None:
    """A download cannot fetch Redis, so it uses its own or else SQLite, unless the user has chosen."""
    flags = {argument.partition("=")[0] for argument in arguments}
    chosen = flags & {"--redis-url", "--redis-server"}
    if chosen or os.environ.get("IONWAKE_REDIS_URL") or os.environ.get("IONWAKE_REDIS_SERVER"):
        return
    if REDIS.exists():
        os.environ["IONWAKE_REDIS_SERVER"] = str(REDIS)
    elif not os.environ.get("IONWAKE_STORE"):
        os.environ["IONWAKE_STORE"] = "sqlite"


# Each worker for the odds runs this file again, and needs none of the server.
if __name__ == "__main__":
    from ionwake_server.cli import main

    # This process was told to ignore them, but its workers would not be.
    for name in [name for name in os.environ if name.startswith("PYTHON")]:
        del os.environ[name]
    choose_store(sys.argv[1:])
    sys.argv[1:] = with_command(sys.argv[1:])
    main(prog_name="ionwake")
