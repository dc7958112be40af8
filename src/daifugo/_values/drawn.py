"""The hook by which Jupyter draws the package's values."""


class Drawn:
    """A value that `_notebook` can draw."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        # Imported on use: it depends on every class that it draws, and the page never needs it.
        from .._notebook import draw

        return draw(self)
