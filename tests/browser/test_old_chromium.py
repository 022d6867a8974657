"""OBS 28 to 30 embeds Chromium 103. The build lowers syntax for it, but neither CSS features nor APIs."""

import re
from urllib.parse import urljoin

import pytest

from tests.support.client import request

CSS = {
    r":has\(": "a:has(b){}",
    r"@(container|scope|starting-style)\b": "@container (min-width:1px){}",
    r"\d(cq[whib]|cqm(in|ax)|r?lh)\b": "a{width:5cqw}",
    # A declaration that follows its own fallback is simply dropped.
    r"(?<!\dvh);[\w-]+:[^;{}]*\d[dsl]v[wh]\b|\{[\w-]+:[^;{}]*\d[dsl]v[wh]\b": "a{height:100dvh}",
    r"\b(color-mix|oklch|oklab|lab|lch|light-dark|round|mod|sin|cos)\(": "a{color:oklch(1 0 0)}",
    r"[{;}]&": "a{&:hover{top:0}}",
    r"[{;](translate|rotate|scale|mask(-image)?):": "a{rotate:3deg}",
    r"@media[^{]*[<>]": "@media (width>=9px){}",
    r"\bsubgrid\b|:user-(in)?valid|:popover-open": "a{grid-template-rows:subgrid}",
}
JS = {
    r"\.(toSorted|toReversed|toSpliced|isWellFormed|toWellFormed)\(": "a.toSorted()",
    r"\.(union|intersection|difference|isSubsetOf|isSupersetOf|isDisjointFrom)\(": "a.union(b)",
    r"\.(checkVisibility|startViewTransition|showPopover)\(": "a.showPopover()",
    r"\.(keys|values|entries)\(\)\.(map|filter|find|some|every|toArray|reduce)\(": "a.keys().map(f)",
    r"\b(Object|Map)\.groupBy\b|Array\.fromAsync|Promise\.(withResolvers|try)\b": "Object.groupBy(a,f)",
    r"AbortSignal\.any|URL\.(canParse|parse)\b|RegExp\.escape|Intl\.DurationFormat": "URL.canParse(a)",
}
LACKING = {".css": CSS, ".js": JS}


def built_files(url):
    """Every script and style sheet that the overlay can load."""
    waiting, found = [f"{url}/overlay"], {}
    while waiting:
        if (address := waiting.pop()) not in found:
            found[address] = request("GET", address).raise_for_status().text
            names = re.findall(r"""["'`](\./[\w./-]+\.(?:js|css))["'`]""", found[address])
            waiting += [urljoin(address, name) for name in names]
    return found


@pytest.mark.parametrize(("pattern", "example"), (CSS | JS).items())
def test_each_pattern_catches_its_feature(pattern, example):
    assert re.search(pattern, example)


def test_the_overlay_uses_nothing_that_chromium_103_lacks(server):
    files = built_files(server.url)
    assert any(".overlay-bar" in text for text in files.values())
    assert any("No roll yet" in text for text in files.values())

    used = [
        (address, match[0])
        for address, text in files.items()
        for suffix, patterns in LACKING.items()
        if address.endswith(suffix)
        for pattern in patterns
        for match in re.finditer(pattern, text)
    ]

    assert used == []
