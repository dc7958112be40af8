"""A folder for each feature of the page. One reaches another only through its `__init__.py`."""
