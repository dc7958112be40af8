"""Shipped in the page's standard library, where Python runs it first of all.

Start-up creates many objects and no garbage. The worker turns collection back on afterwards.
"""

import gc

gc.disable()
