"""One browser's page, used as a person uses it: by the words on it, with real clicks and keys."""

import time
from contextlib import suppress

from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver import Keys

from tests.browser.devices import TOO_WIDE
from tests.support.waiting import PATIENCE, wait_for

FIND = """
const [selector, words] = arguments;
const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
const labels = (element) => [element, ...(element.labels ?? [])]
    .flatMap((part) => [part.getAttribute('aria-label') ?? '', part.textContent]);
const shown = [...top.querySelectorAll(selector)].filter((element) => element.checkVisibility());
const named = (test) => shown.find((element) => labels(element).some(test));
return named((label) => label.trim() === words)
    ?? named((label) => label.trim().startsWith(words))
    ?? named((label) => label.includes(words));
"""
READY = """
const [control] = arguments;
return !control.matches(':disabled, [aria-disabled=true]') && !control.closest('[inert], .play-settling');
"""
REDRAWN = (ElementClickInterceptedException, ElementNotInteractableException, StaleElementReferenceException)
"""The driver refuses before it clicks, so trying again is still one click."""
BETWEEN_TAPS = 0.45
"""The page drops a click that follows sooner, as half of a double tap."""


class Screen:
    def __init__(self, driver, errors):
        self.driver = driver
        driver.command_executor.client_config.timeout = PATIENCE
        self.errors = errors
        """Returns each uncaught exception and console error since the browser started."""

    def open(self, url):
        # Going from one fragment to another would keep the old page.
        self.driver.get("about:blank")
        self.driver.get(url)

    def reload(self):
        self.driver.refresh()

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def find(self, selector, words=""):
        """A visible element with these words in its text or label, within the open dialog if there is one."""
        return self.run(FIND, selector, words)

    def see(self, selector, words=""):
        """Waits for such an element, on a page that does not scroll sideways."""
        found = self._wait(lambda: self.find(selector, words), f"{words!r} in {selector}")
        assert self.run(f"return ({TOO_WIDE})(innerWidth)") == []
        return found

    def tap(self, words, selector="button, a, summary"):
        def click():
            with suppress(*REDRAWN):
                if self.run(READY, control := self.see(selector, words)):
                    control.click()
                    return True
            return False

        time.sleep(BETWEEN_TAPS)
        self._wait(click, f"{words!r} in {selector} to take a click")

    def type(self, label, keys):
        """Types over whatever the field holds."""
        field = self.see("input, textarea", label)
        field.send_keys(Keys.CONTROL, "a")
        field.send_keys(keys)

    def press(self, key):
        self.driver.switch_to.active_element.send_keys(key)

    def _wait(self, condition, what):
        try:
            return wait_for(condition, what)
        except TimeoutError as error:
            error.add_note(
                f"Errors: {self.errors()}\nThe page says:\n{self.run('return document.body.innerText')!r}"
            )
            raise
