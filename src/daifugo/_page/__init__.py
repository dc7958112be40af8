"""The page's side of the wheel. The worker calls `handle`, and nothing else."""

from .bridge import handle

__all__ = ["handle"]
