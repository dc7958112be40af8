"""Friends at one table, each on their own phone. None of it loads for a person who plays alone.

There is no I/O here. The page carries texts between the phones and tells the time, and gets a
`protocol.Update` back. The host's own screen is served by the same messages as a guest's.
"""
