"""Answers that the rules define, named here so that they are in the schema."""

from ionwake_rules.cards.catalogue import Catalogue
from ionwake_rules.games.table import BuiltCourse, CourseRequest
from ionwake_rules.offers.types import Found
from ionwake_rules.scene.preview import Appraisal

__all__ = ["Appraisal", "BuiltCourse", "Catalogue", "CourseRequest", "Found"]
