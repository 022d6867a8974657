"""Any accepted file, as the one kind that is stored: a still, upright sRGB WebP with no metadata."""

import asyncio
import io
import warnings
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import IO, NamedTuple

from PIL import Image, ImageCms, ImageMath, ImageOps

from ionwake_rules.refusal import Refusal, invalid
from ionwake_server import limits
from ionwake_server.errors import HttpRefusal, too_large
from ionwake_server.pictures.file_kinds import START_BYTES, kind_of
from ionwake_server.store.album import Picture, id_of

MEDIA_TYPE = "image/webp"
QUALITY = 82
MOST_SCANS = 100
MOST_READS = 200_000
PIXEL_CHUNKS = (b"VP8X", b"ALPH", b"VP8 ", b"VP8L")

# Opening a GIF can already fill a frame, so Pillow has to stop there by itself.
Image.MAX_IMAGE_PIXELS = limits.PHOTO_PIXELS
warnings.filterwarnings("ignore", module=r"PIL\.")
warnings.filterwarnings("error", category=Image.DecompressionBombWarning)

# One at a time, which bounds the memory. Pillow lets the event loop run meanwhile.
_WORKER = ThreadPoolExecutor(1, "pictures")


class Fit(NamedTuple):
    """The longest side and the most bytes that a stored picture may have."""

    side: int
    size: int


FULL = Fit(limits.PICTURE_SIDE, limits.PICTURE_BYTES)
PORTRAIT = Fit(limits.PORTRAIT_SIDE, limits.PORTRAIT_BYTES)


async def clean_picture(file: bytes | IO[bytes], fit: Fit = FULL) -> Picture:
    """Raises a `Refusal` with the reason. A picture that is already clean keeps its bytes, and so its id."""
    source = io.BytesIO(file) if isinstance(file, bytes) else file
    if source.seek(0, io.SEEK_END) > limits.PICTURE_UPLOAD_BYTES:
        raise too_large("This file", limits.PICTURE_UPLOAD_BYTES)
    source.seek(0)
    kind = kind_of(source.read(START_BYTES))
    data = await asyncio.get_running_loop().run_in_executor(_WORKER, _clean, source, kind, fit)
    return Picture(id_of(data), data)


class _FewReads(io.BytesIO):
    """Pillow spends time and memory on each piece of a file, and 20 MB can be millions of empty ones."""

    reads = 0

    def read(self, size: int | None = -1) -> bytes:
        self.reads += 1
        if self.reads > MOST_READS:
            raise invalid("This file is in too many small pieces. Save it again from a picture editor.")
        return super().read(size)


def _clean(source: IO[bytes], kind: str, fit: Fit) -> bytes:
    source.seek(0)
    file = source.read()
    # Each scan is a pass over the whole picture, and can be a dozen bytes long.
    if kind == "JPEG" and file.count(b"\xff\xda\x00") > MOST_SCANS:
        raise invalid(f"This JPEG has more than {MOST_SCANS} scans. Save it again from a picture editor.")
    try:
        with Image.open(_FewReads(file), formats=[kind.upper()]) as image:
            _check_pixels(image, kind)
            fits = len(file) <= fit.size and max(image.size) <= fit.side
            if kind == "WebP" and fits and _holds_only_pixels(file):
                image.load()
                return file
            drawn = image.mode in ("1", "P")
            shown = _in_srgb(_upright(_scaled(image, fit.side)))
            return next(data for data in _encodings(shown, drawn) if len(data) <= fit.size)
    except Refusal:
        raise
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise _too_many_pixels("This picture is too large", kind) from None
    except Exception:  # Pillow's decoders raise a dozen kinds.
        raise invalid(f"This {kind} is cut off or damaged. Save or download it again.") from None


def _check_pixels(image: Image.Image, kind: str) -> None:
    width, height = image.size
    what = f"This picture is {width:,} by {height:,} pixels"
    if kind == "JPEG" and image.info.get("progressive"):
        kind = "progressive JPEG"
    if width * height > _most_pixels(kind):
        raise _too_many_pixels(what, kind)
    if max(width, height) > limits.PICTURE_UPLOAD_SIDE:
        raise HttpRefusal(
            413, "limit", f"{what}: the limit is {limits.PICTURE_UPLOAD_SIDE:,} on a side. Scale it down."
        )


def _most_pixels(kind: str) -> int:
    return limits.PHOTO_PIXELS if kind == "JPEG" else limits.PICTURE_PIXELS


def _too_many_pixels(what: str, kind: str) -> Refusal:
    most = _most_pixels(kind) // 1_000_000
    return HttpRefusal(413, "limit", f"{what}: the limit for a {kind} is {most} megapixels. Scale it down.")


def _holds_only_pixels(webp: bytes) -> bool:
    place = 12
    chunks: list[bytes] = []
    while place < len(webp) and len(chunks) < len(PIXEL_CHUNKS):
        chunks.append(webp[place : place + 4])
        length = int.from_bytes(webp[place + 4 : place + 8], "little")
        place += 8 + length + length % 2
    return place == len(webp) and set(chunks) <= set(PIXEL_CHUNKS)


def _scaled(image: Image.Image, side: int) -> Image.Image:
    shrink = min(1, side / max(image.size))
    size = max(1, round(image.width * shrink)), max(1, round(image.height * shrink))
    image.draft(None, size)
    if image.mode.startswith("I"):
        image = _eight_bit_grey(image)
    elif image.mode in ("1", "P") or "transparency" in image.info:
        grey = image.mode in ("1", "L")
        image = image.convert(("L" if grey else "RGB") + ("A" if image.has_transparency_data else ""))
    return image.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)


def _eight_bit_grey(image: Image.Image) -> Image.Image:
    """Pillow's own conversion clips 16-bit values, which leaves nearly all of them white."""
    grey = image.point(lambda value: value / 257).convert("L")
    if (clear := grey.info.pop("transparency", None)) is not None:
        opaque = ImageMath.lambda_eval(lambda args: (args["all"] != clear) * 255, all=image.convert("I"))
        grey.putalpha(opaque.convert("L"))
    return grey


def _upright(image: Image.Image) -> Image.Image:
    # Damaged EXIF is no reason to refuse sound pixels.
    with suppress(Exception):
        ImageOps.exif_transpose(image, in_place=True)
    return image


def _in_srgb(image: Image.Image) -> Image.Image:
    alpha = image.getchannel("A") if image.mode in ("LA", "RGBA") else None
    colours = image.convert(image.mode[:-1]) if alpha else image
    shown = colours.convert("RGB")
    if profile := image.info.get("icc_profile"):
        # A browser, too, ignores a profile that is damaged or does not suit the picture.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            shown = ImageCms.profileToProfile(colours, io.BytesIO(profile), srgb, outputMode="RGB") or shown
    if alpha:
        shown.putalpha(alpha)
    shown.info = {}
    return shown


def _encodings(image: Image.Image, drawn: bool) -> Iterator[bytes]:
    """Ever smaller. Lossy compression would smear a small drawing's few colours."""
    if drawn and max(image.size) <= limits.PORTRAIT_SIDE:
        yield _webp(image, lossless=True)
    while True:
        yield _webp(image, lossless=False)
        image = image.resize((max(1, image.width * 2 // 3), max(1, image.height * 2 // 3)))


def _webp(image: Image.Image, *, lossless: bool) -> bytes:
    file = io.BytesIO()
    image.save(file, "WEBP", lossless=lossless, quality=QUALITY, method=3)
    return file.getvalue()
