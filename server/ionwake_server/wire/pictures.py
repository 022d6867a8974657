"""Answers of the routes for pictures."""

from msgspec import Struct

from ionwake_events.basics import PictureId


class Uploaded(Struct):
    picture: PictureId
