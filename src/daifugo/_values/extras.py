"""The packages that only some parts need."""

from importlib import import_module


def require(package: str, *, extra: str, purpose: str) -> None:
    """Raise an ImportError that says what to install, if `package` is missing."""
    try:
        import_module(package)
    except ImportError as error:
        raise ImportError(
            f"{purpose} needs {package}, which daifugo's {extra} extra brings: "
            f"pip install {package}"
        ) from error
