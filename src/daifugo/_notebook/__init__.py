"""HTML for Jupyter. Styles are inline, since notebook viewers drop style sheets."""

from . import reports, table
from .markup import draw

__all__ = ["draw", "reports", "table"]
