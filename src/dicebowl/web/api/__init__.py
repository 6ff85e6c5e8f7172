"""The JSON routes. Each reads a request, calls one command, and reports.

Every route is `async`, so commands run one at a time on the event loop, with no locks.
"""
