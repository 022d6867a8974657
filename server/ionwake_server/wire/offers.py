"""Answers of the routes that give what a seat's offers leave out."""

from ionwake_rules.offers.types import Found, PitchOffer, Turn

__all__ = ["Found", "PitchOffer", "Turn"]
