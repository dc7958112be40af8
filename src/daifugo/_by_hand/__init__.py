"""A person against the CPUs, in a terminal or a notebook."""

from .loop import play

__all__ = ["play"]
