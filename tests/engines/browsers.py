"""Starts Firefox and WebKit under Selenium.

Selenium is given each driver's path. It then never runs its manager, which downloads and sends statistics.
"""

import os
import re
import shutil
import warnings
from contextlib import contextmanager
from dataclasses import dataclass

from selenium import webdriver

from ionwake_server.host import conda
from tests.engines.screen import Screen
from tests.support.waiting import wait_for

LAN = "192.168.7.2"
"""An address of the namespace's loopback. As on a real LAN, a page from it is not a secure context."""


@dataclass(frozen=True)
class Device:
    width: int
    height: int
    touch: bool = False


PHONE = Device(390, 664, touch=True)
"""What Safari leaves of an iPhone 14's screen."""
LAPTOP = Device(1366, 768)

# The values of Firefox's `PointerCapabilities`.
FINGER, MOUSE = 1, 2 | 4
SOCKET_CUT = re.compile(r"connection to (the server at )?ws://")
"""What Firefox logs as it leaves a page that has a socket open."""

# The toolbar would keep the window wider than a phone.
NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; border: 0; }"
WEBKIT_ERROR = re.compile(r"^.*CONSOLE (?:\w+ )*ERROR.*$", re.MULTILINE)


def lan(url):
    return url.replace("127.0.0.1", LAN)


def geckodriver_path():
    """Debian has no package of it."""
    return str(conda.environment("geckodriver", "0.37") / "bin" / "geckodriver")


def _environment(home):
    """None of the developer's profiles, proxies or desktop services, through which a request could leave."""
    kept = {name: os.environ[name] for name in ("PATH", "DISPLAY", "XAUTHORITY")}
    buses = {f"DBUS_{bus}_BUS_ADDRESS": "disabled:" for bus in ("SESSION", "SYSTEM")}
    return kept | buses | {"HOME": str(home), "LANG": "C.UTF-8", "NO_AT_BRIDGE": "1"}


@contextmanager
def firefox(device, home):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("--headless")
    options.enable_bidi = True
    options.set_preference("ui.prefersReducedMotion", 1)
    options.set_preference("ui.useOverlayScrollbars", int(device.touch))
    for pointers in ("primary", "all"):
        options.set_preference(f"ui.{pointers}PointerCapabilities", FINGER if device.touch else MOUSE)
    service = webdriver.FirefoxService(
        geckodriver_path(), log_output=str(home / "driver.log"), env=_environment(home)
    )
    with webdriver.Firefox(options, service) as driver:
        errors = []
        driver.script.add_javascript_error_handler(lambda error: errors.append(error.text))
        driver.script.add_console_message_handler(
            lambda line: errors.append(line.text) if line.level == "error" else None
        )
        size = {"width": device.width, "height": device.height}
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=size)
        yield Screen(driver, lambda: [error for error in errors if not SOCKET_CUT.search(error)])


@contextmanager
def webkit(device, home):
    gtk = home / ".config" / "gtk-3.0"
    gtk.mkdir(parents=True)
    (gtk / "gtk.css").write_text(NARROW_TOOLBAR, encoding="utf-8")
    # WebKit takes `prefers-reduced-motion` from this.
    (gtk / "settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n", encoding="utf-8")
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    options.add_argument("--enable-write-console-messages-to-stdout=true")
    log = home / "driver.log"
    # With no graphics card, compositing would be done by a slow emulation of one.
    environment = _environment(home) | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    service = webdriver.WebKitGTKService(
        shutil.which("WebKitWebDriver"), log_output=str(log), env=environment
    )
    # Selenium's class for WebKit makes a call that Selenium itself has deprecated.
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        driver = webdriver.WebKitGTK(options, service)
    with driver:
        toolbar = driver.execute_script("return outerHeight - innerHeight")
        driver.set_window_rect(0, 0, device.width, device.height + toolbar)
        size = [device.width, device.height]
        wait_for(
            lambda: driver.execute_script("return [innerWidth, innerHeight]") == size, f"a page of {size}"
        )
        yield Screen(driver, lambda: WEBKIT_ERROR.findall(log.read_text(encoding="utf-8")))


ENGINES = {"firefox": firefox, "webkit": webkit}
