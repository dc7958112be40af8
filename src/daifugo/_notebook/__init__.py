"""HTML for Jupyter. Styles are inline, since notebook viewers drop style sheets."""

from . import puzzles, reports, table
from .markup import draw

__all__ = ["draw", "puzzles", "reports", "table"]
