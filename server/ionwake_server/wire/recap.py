"""The answer of the recap route."""

from ionwake_projections.recap import Recap

__all__ = ["Recap"]
