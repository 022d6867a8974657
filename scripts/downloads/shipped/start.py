"""What a download's launcher runs: `ionwake serve --open`, or the command that it was given."""

import argparse
import os
import sys
from pathlib import Path

REDIS = Path(__file__).absolute().with_name("bin") / "redis-server"


def with_command(arguments: list[str]) -> list[str]:
    """Flags alone, such as `--port 9000`, are for the server."""
    if arguments and (arguments[0] in ("--help", "--version") or not arguments[0].startswith("-")):
        return arguments
    return ["serve", "--open", *arguments]


def wants_sqlite(arguments: list[str]) -> bool:
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--store", nargs="?", default=os.environ.get("IONWAKE_STORE"))
    return str(parser.parse_known_args(arguments)[0].store).lower() == "sqlite"


# Each worker for the odds runs this file again, and needs none of the server.
if __name__ == "__main__":
    from ionwake_server.cli import main

    # This process was told to ignore them, but its workers would not be.
    for name in [name for name in os.environ if name.startswith("PYTHON")]:
        del os.environ[name]
    # A download cannot fetch Redis. Where it brings none, the default store is SQLite.
    if REDIS.exists() and not os.environ.get("IONWAKE_REDIS_SERVER") and not wants_sqlite(sys.argv[1:]):
        os.environ["IONWAKE_REDIS_SERVER"] = str(REDIS)
    sys.argv[1:] = with_command(sys.argv[1:])
    main(prog_name="ionwake")
