"""The answer of the recap route."""

from ionwake_projections.views.recap import Recap

__all__ = ["Recap"]
