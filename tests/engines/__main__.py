"""Installs the browsers, then runs pytest on a virtual screen in a network namespace with only loopback.

Firefox calls its makers as it starts, and no setting stops all of that.
"""

import os
import subprocess
import sys

from ionwake_server.host.redis.program import find_redis
from tests.engines.browsers import LAN, geckodriver_path
from tests.support.programs import require

PACKAGES = {
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "xvfb-run": "xvfb",
    "xauth": "xauth",
    "ip": "iproute2",
}
INSIDE = f"""
set -e
ip link set lo up
ip address add {LAN}/32 dev lo
exec "$@"
"""
# Setting up the network takes the rights that a user namespace gives. The tests need none of them.
AS_USER = ["--map-current-user", "--keep-caps"]
WITHOUT_RIGHTS = ["setpriv", "--inh-caps=-all", "--ambient-caps=-all"]
SCREEN = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1200x24"]


def main(arguments):
    if sys.platform != "linux":
        sys.exit("These tests need Linux, for its network namespaces.")
    require(PACKAGES)
    geckodriver_path()
    find_redis()

    unshare = ["unshare", "--net", *(AS_USER if os.geteuid() else [])]
    if subprocess.run([*unshare, "true"], check=False).returncode:
        sys.exit("This system does not let you make a network namespace, so no browser was started.")
    tests = [sys.executable, "-m", "pytest", "-m", "engines", "-o", "testpaths=tests/engines", *arguments]
    os.execvp("unshare", [*unshare, "sh", "-c", INSIDE, "sh", *WITHOUT_RIGHTS, *SCREEN, *tests])


if __name__ == "__main__":
    main(sys.argv[1:])
