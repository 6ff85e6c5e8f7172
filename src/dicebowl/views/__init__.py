"""What each page shows: a frozen view, and the template that lays it out.

Nothing here knows of a request, a thread or NumPy, so it can also run inside a browser.
"""
