"""`IONWAKE_TEST_STORE=sqlite` runs every server and command that names no store on SQLite."""

import os

STORES = ("redis", "sqlite")
TEST_STORE = os.environ.get("IONWAKE_TEST_STORE")


def on_the_test_store(command, variables):
    names_redis = any(str(word).startswith(("--redis-", "IONWAKE_REDIS_")) for word in (*command, *variables))
    return {"IONWAKE_STORE": TEST_STORE} | variables if TEST_STORE and not names_redis else variables
