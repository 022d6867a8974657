import asyncio
import random
import struct
import zlib

import pytest
from PIL import Image, ImageCms, ImageOps, PngImagePlugin

from ionwake_rules.refusal import Refusal
from ionwake_server import limits
from ionwake_server.pictures.cleaning import FULL, PORTRAIT, clean_picture
from tests.support.pictures import opened, saved

RED, GREEN, BLUE, WHITE = (200, 30, 30), (30, 200, 30), (30, 30, 200), (255, 255, 255)
KINDS = ["PNG", "JPEG", "WEBP", "GIF"]
ORIENTATION, MAKE, GPS = 0x0112, 0x010F, 0x8825


def cleaned(file, fit=FULL):
    return asyncio.run(clean_picture(file, fit))


def result(file):
    return opened(cleaned(file).data)


def reason(file):
    with pytest.raises(Refusal) as refused:
        cleaned(file)
    return refused.value.message


def quartered(size=(120, 80)):
    image = Image.new("RGB", (2, 2))
    image.putdata([RED, GREEN, BLUE, WHITE])
    return image.resize(size, Image.Resampling.NEAREST)


def corners(image):
    places = [(x * image.width // 4, y * image.height // 4) for y in (1, 3) for x in (1, 3)]
    return [image.getpixel(place) for place in places]


def near(*colours):
    return [pytest.approx(colour, abs=8) for colour in colours]


def noise(size, mode="RGB"):
    return Image.frombytes(mode, size, random.Random(1).randbytes(size[0] * size[1] * len(mode)))


def png_claiming(width, height):
    file = saved(Image.new("L", (1, 1)))
    header = b"IHDR" + struct.pack(">II", width, height) + file[24:29]
    return file[:12] + header + struct.pack(">I", zlib.crc32(header)) + file[33:]


def jpeg_claiming(width, height, *, progressive):
    file = saved(Image.new("L", (8, 8)), "JPEG", progressive=progressive)
    return file.replace(b"\x08\x00\x08\x00\x08\x01", struct.pack(">BHHB", 8, height, width, 1), 1)


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_is_scaled_down_but_never_up(kind):
    large, small = result(saved(quartered((2400, 600)), kind)), result(saved(quartered(), kind))
    assert (large.format, large.size, small.size) == ("WEBP", (1920, 480), (120, 80))
    assert corners(large) == near(RED, GREEN, BLUE, WHITE) == corners(small)


def test_a_sliver_keeps_one_pixel():
    assert result(saved(Image.new("RGB", (8000, 1)))).size == (1920, 1)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photo_is_turned_upright(kind, orientation):
    exif = Image.Exif()
    exif[ORIENTATION] = orientation
    file = saved(quartered(), kind, exif=exif)
    upright, stored = ImageOps.exif_transpose(opened(file)), result(file)
    assert stored.size == ((120, 80) if orientation < 5 else (80, 120))
    assert corners(stored) == near(*corners(upright))


@pytest.mark.parametrize("kind", KINDS)
def test_nothing_but_pixels_is_kept(kind):
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif[MAKE], exif[GPS] = "MARKER", {18: "MARKER"}
    text.add_text("parameters", "MARKER")
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    file = saved(
        quartered(), kind, exif=exif, xmp=b"MARKER", comment=b"MARKER", pnginfo=text, icc_profile=profile
    )
    for marked in (file, saved(quartered(), kind) + b"MARKER"):
        assert b"MARKER" in marked
        assert b"MARKER" not in cleaned(marked).data
        assert not {"exif", "xmp", "icc_profile"} & set(result(marked).info)


def test_damaged_metadata_does_not_cost_the_picture():
    file = saved(quartered(), "JPEG", exif=b"Exif\0\0nonsense", icc_profile=b"nonsense")
    assert corners(result(file)) == near(RED, GREEN, BLUE, WHITE)


@pytest.mark.parametrize(
    ("mode", "kind", "options"),
    [
        ("RGBA", "PNG", {}),
        ("RGBA", "WEBP", {"exif": b"Exif\0\0II*\0\x08\0\0\0\0\0\0\0\0\0"}),
        ("RGBA", "GIF", {}),
        ("LA", "PNG", {}),
        ("RGB", "PNG", {"transparency": (0, 0, 0)}),
        ("L", "PNG", {"transparency": 0}),
        ("1", "PNG", {"transparency": 0}),
        ("P", "PNG", {"transparency": 0}),
    ],
)
def test_transparency_is_kept(mode, kind, options):
    image = Image.new("RGBA", (80, 80))
    image.paste((*WHITE, 255), (0, 0, 40, 80))
    image = (image if "A" in mode else image.convert("RGB")).convert(mode)
    left, right, *_ = corners(result(saved(image, kind, **options)))
    assert [left, right[3]] == [*near((*WHITE, 255)), 0]


def test_sixteen_bit_grey_keeps_its_shades_and_its_transparency():
    image = Image.new("I;16", (2, 2))
    image.putdata([0x4040, 0x8080, 0xC0C0, 0x1234])
    file = saved(image.resize((80, 80), Image.Resampling.NEAREST), transparency=0x1234)
    *shades, clear = corners(result(file))
    assert shades == near((64, 64, 64, 255), (128, 128, 128, 255), (192, 192, 192, 255))
    assert clear[3] == 0


def test_a_cmyk_jpeg_keeps_its_colours():
    assert corners(result(saved(quartered().convert("CMYK"), "JPEG"))) == near(RED, GREEN, BLUE, WHITE)


def test_a_colour_profile_is_applied_before_it_is_dropped():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_for_blue = srgb.replace(b"rXYZ", b"____").replace(b"bXYZ", b"rXYZ").replace(b"____", b"bXYZ")
    image = quartered().convert("RGBA")
    image.putalpha(128)
    stored = result(saved(image, icc_profile=red_for_blue))
    assert corners(stored) == near(*((*colour, 128) for colour in (BLUE, GREEN, RED, WHITE)))


@pytest.mark.parametrize("kind", ["GIF", "PNG", "WEBP", "MPO"])
def test_an_animation_becomes_its_first_frame(kind):
    stored = result(saved(quartered(), kind, save_all=True, append_images=[Image.new("RGB", (120, 80))]))
    assert (stored.n_frames, corners(stored.convert("RGB"))) == (1, near(RED, GREEN, BLUE, WHITE))


@pytest.mark.parametrize("kind", KINDS)
def test_cleaning_twice_changes_nothing(kind):
    once = cleaned(saved(noise((90, 60), "RGB" if kind == "JPEG" else "RGBA"), kind))
    assert cleaned(once.data) == once


def test_what_will_not_compress_is_made_smaller_until_it_fits():
    picture = cleaned(saved(noise((600, 600), "RGBA")), PORTRAIT)
    assert len(picture.data) <= limits.PORTRAIT_BYTES
    assert 200 < opened(picture.data).width < limits.PORTRAIT_SIDE


@pytest.mark.parametrize("kind", KINDS)
def test_a_file_that_is_cut_off_is_refused(kind):
    file = saved(noise((90, 60)), kind)
    for length in (16, 40, len(file) // 2, len(file) - 40):
        assert f"THIS {kind} IS CUT OFF OR DAMAGED" in reason(file[:length]).upper()


@pytest.mark.parametrize(
    ("file", "named"),
    [
        (b"", "is empty"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "a HEIC photo"),
        (b"\0\0\0\x1cftypavif\0\0\0\0avifmif1miaf", "an AVIF picture"),
        (b"\0\0\0\x14ftypqt  \0\0\0\0qt  ", "a video"),
        (b'<?xml version="1.0"?>\n<!-- Drawn -->\n<svg xmlns="http://www.w3.org/2000/svg"/>', "an SVG"),
        (b"<!DOCTYPE html><html><svg/></html>", "a web page"),
        (b"%PDF-1.7", "a PDF"),
        (saved(quartered(), "BMP"), "a BMP"),
        (saved(quartered(), "TIFF"), "a TIFF"),
        (b"Dear GM,", "not a picture that Ionwake reads. Use a PNG, JPEG, WebP or GIF."),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_kind_of_file_is_named(file, named):
    assert named in reason(file)


def test_too_many_pixels_are_refused_from_the_header_alone():
    assert "5,001 by 5,000 pixels: the limit for a PNG is 25 megapixels" in reason(png_claiming(5001, 5000))
    assert "25 megapixels" in reason(png_claiming(2**31 - 1, 2**31 - 1))
    assert "16,384 on a side" in reason(png_claiming(1, 16_385))
    assert "a JPEG is 65 megapixels" in reason(jpeg_claiming(9000, 8000, progressive=False))
    assert "a progressive JPEG is 25 megapixels" in reason(jpeg_claiming(8000, 6000, progressive=True))


def test_a_progressive_jpeg_is_taken_unless_its_scans_never_end():
    file = saved(quartered(), "JPEG", progressive=True)
    assert corners(result(file)) == near(RED, GREEN, BLUE, WHITE)
    last_scan = file[file.rindex(b"\xff\xda") : -2]
    assert "more than 100 scans" in reason(file[:-2] + last_scan * 100 + file[-2:])


def test_a_file_of_endless_empty_pieces_is_refused():
    file = saved(quartered(), "JPEG")
    assert "too many small pieces" in reason(file[:2] + b"\xff\xfe\0\x02" * 100_000 + file[2:])


def test_a_phones_fifty_megapixel_photo_is_taken():
    assert result(saved(Image.new("L", (8160, 6120), 90), "JPEG")).size == (1920, 1440)
