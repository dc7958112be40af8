"""Friends at one table, each on their own phone. Only the commands load for a person alone.

There is no I/O here. The page carries texts between the phones and tells the time, and gets a
`protocol.Update` back. The host's own screen is served by the same messages as a guest's.
"""

from . import commands  # noqa: F401
