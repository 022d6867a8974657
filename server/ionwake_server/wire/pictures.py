"""Answers of the routes for pictures."""

from msgspec import Struct

from ionwake_events.basics import PictureId


class Uploaded(Struct):
    picture: PictureId


class PastPictures(Struct):
    """How many pictures the table once used and now does not, and how `full` its quota is, from 0 to 1."""

    pictures: int
    full: float
