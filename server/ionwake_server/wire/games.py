"""Answers that the rules define, named here so that they are in the schema."""

from ionwake_rules.appraisal import Appraisal
from ionwake_rules.catalogue import Catalogue

__all__ = ["Appraisal", "Catalogue"]
