"""Bringing files to the sheet import dialog."""

import json

from tests.browser.devices import button
from tests.browser.running import dialog


def file(name, content):
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


def choose(scope, *files):
    scope.locator("input[type=file]").set_input_files(files)


def drop(page, name, document):
    transfer = page.evaluate_handle(
        "([name, text]) => { const t = new DataTransfer(); t.items.add(new File([text], name)); return t }",
        [name, json.dumps(document)],
    )
    dialog(page).dispatch_event("drop", {"dataTransfer": transfer})


def paste(page, document):
    button(dialog(page), "Paste text").click()
    dialog(page).get_by_label("The sheet's JSON").fill(json.dumps(document))
    button(dialog(page), "Read the text").click()


def box(scope, label):
    """A number's box, by the start of its label."""
    return scope.get_by_role("spinbutton", name=label).first
