"""`make art`: draws each `<symbol>` in `art/ADVENTURE.svg` as a picture beside that adventure's file."""

import io
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from tests.support.programs import chromium_path

ROOT = Path(__file__).parent.parent
SHARED = ROOT / "art" / "shared.svg"
SHIPPED = ROOT / "server" / "ionwake_server" / "adventures" / "shipped"
SCALE, QUALITY = 2, 80


def draw(page: Page, sheet: Path) -> None:
    folder = SHIPPED / sheet.stem
    for stale in folder.glob("*.webp"):
        stale.unlink()
    parts = SHARED.read_text("utf-8") + sheet.read_text("utf-8")
    for symbol in ElementTree.parse(sheet).iterfind("{*}symbol"):
        name, (width, height) = symbol.attrib["id"], map(int, symbol.attrib["viewBox"].split()[2:])
        page.set_viewport_size({"width": width, "height": height})
        # Off the page rather than hidden, because a hidden gradient or filter paints nothing.
        page.set_content(
            f'<body style="margin: 0"><div style="position: fixed; left: 100%">{parts}</div>'
            f'<svg width="{width}" height="{height}" display="block"><use href="#{name}"/></svg>'
        )
        drawn = Image.open(io.BytesIO(page.screenshot(omit_background=True)))
        drawn.save(folder / f"{name}.webp", quality=QUALITY, alpha_quality=QUALITY)


def main() -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium_path()).new_page(device_scale_factor=SCALE)
        for sheet in sorted(set(SHARED.parent.glob("*.svg")) - {SHARED}):
            draw(page, sheet)


if __name__ == "__main__":
    main()
