"""Telling a file by its first bytes, so that a refusal can say what it is."""

import re

from ionwake_rules.refusal import invalid

ACCEPTED = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "WebP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
}
OTHERS = {
    "an AVIF picture": rb"....ftyp(avi[fs]|m[is]f1.{4,20}avi[fs])",
    "a HEIC photo": rb"....ftyp(he[iv][cxms]|m[is]f1)",
    "a TIFF picture or a camera's raw file": rb"II[*+]\0|MM\0[*+]|....ftypcrx",
    "a video": rb"....ftyp|\x1aE\xdf\xa3|RIFF....AVI",
    "a web page": rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype html|html)",
    "an SVG drawing": rb"(\xef\xbb\xbf)?\s*(<.*)?<svg",
    "a PDF": rb"%PDF",
    "a BMP picture": rb"BM....\0\0\0\0",
    "a JPEG XL picture": rb"\xff\x0a|\0\0\0\x0cJXL ",
    "a Photoshop file": rb"8BPS",
    "a ZIP archive or an office document": rb"PK\x03\x04",
}
START_BYTES = 1024


def kind_of(start: bytes) -> str:
    """A key of `ACCEPTED`. Anything else is refused."""
    if not start:
        raise invalid("This file is empty.")
    if kind := _first_match(ACCEPTED, start):
        return kind
    other = _first_match(OTHERS, start)
    what = f"This is {other}." if other else "This file is not a picture that Ionwake reads."
    raise invalid(f"{what} Use a PNG, JPEG, WebP or GIF.")


def _first_match(patterns: dict[str, bytes], start: bytes) -> str | None:
    return next((name for name, pattern in patterns.items() if re.match(pattern, start, re.DOTALL)), None)
