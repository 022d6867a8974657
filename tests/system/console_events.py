"""`ionwake`, which gets the console's event `CONSOLE_EVENT` once a file named `now` appears.

A real one would reach the tests too. Windows delivers each by starting a thread at `CtrlRoutine`, as here.
"""

import ctypes
import os
import threading
import time
from pathlib import Path


def deliver():
    while not Path("now").exists():
        time.sleep(0.05)
    kernel, event = ctypes.WinDLL("kernelbase"), ctypes.c_void_p(int(os.environ["CONSOLE_EVENT"]))
    kernel.SetConsoleCtrlHandler(None, False)  # A process inherits being deaf to Ctrl-C.
    kernel.CreateThread(None, ctypes.c_size_t(0), kernel.CtrlRoutine, event, 0, None)


if __name__ == "__main__":
    from ionwake_server.cli import main

    threading.Thread(target=deliver, daemon=True).start()
    main()
