"""The routes of the pages. Each reads a request, and renders a view."""
