"""NOTICE.txt, which the legal page, the downloads and one-file replays all carry whole."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
NOTICE = (ROOT / "server/ionwake_server/legal/NOTICE.txt").read_text("utf-8")
SECTIONS = {section.partition("\n")[0]: section for section in NOTICE.split("\n\n\n")}
OGL = SECTIONS["Starfinder first-edition mechanics: the OGL"]
ORC = SECTIONS["Pathfinder and Starfinder second-edition mechanics: the ORC License"]


def data_files_marked(mark):
    """By the comment that each begins with."""
    for package in (*ROOT.glob("rules/ionwake_*"), *ROOT.glob("server/ionwake_*")):
        for file in package.rglob("*.toml"):
            heading = file.read_text("utf-8").partition("\n\n")[0].replace("\n# ", " ")
            if mark in heading:
                yield file.relative_to(package.parent).as_posix()


def test_the_orc_notice_is_word_for_word():
    assert (
        "This product is licensed under the ORC License located at the Library of Congress at TX 9-307-067 "
        "and available online at various locations. All warranties are disclaimed as set forth therein."
    ) in ORC


@pytest.mark.parametrize(
    "part",
    [
        "Pathfinder GM Core © 2023 Paizo Inc., Designed by Logan Bonner and Mark Seifter. Authors: ",
        "Pathfinder Player Core © 2023 Paizo Inc.",
        "Starfinder Player Core © 2025 Paizo Inc.",
        "Starfinder GM Core © 2025 Paizo Inc.",
        "please credit us",
        "\nReserved Material\n",
    ],
)
def test_the_orc_section_credits_each_book_and_says_what_we_ask_and_reserve(part):
    assert part in ORC


@pytest.mark.parametrize(
    ("section", "mark"), [(OGL, "are Open Game Content"), (ORC, "under the ORC License")], ids=["OGL", "ORC"]
)
def test_a_licence_lists_exactly_the_data_files_that_say_they_are_under_it(section, mark):
    listed = re.findall(r"^    (\S+)$", section, re.MULTILINE)
    assert listed
    assert sorted(listed) == sorted(data_files_marked(mark))
