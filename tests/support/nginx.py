"""A real nginx, around the `http` section that a test gives it."""

import grp
import os
import socket
from contextlib import suppress

from tests.support.processes import Process
from tests.support.programs import nginx_path

TEMP_PATHS = "".join(f"{use}_temp_path .;" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))


class Nginx(Process):
    def __init__(self, folder, port, section):
        super().__init__([nginx_path(), "-p", folder, "-c", "nginx.conf", "-e", "stderr"], folder)
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        # Started by root, nginx looks up its default group, and conda-forge's is one that Debian lacks.
        user = f"user root {grp.getgrgid(0).gr_name};" if os.geteuid() == 0 else ""
        (self.folder / "nginx.conf").write_text(
            f"{user} daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}\n"
            f"http {{ access_log access.log; {TEMP_PATHS}\n{section}\n}}"
        )

    def answers(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True
        return False
