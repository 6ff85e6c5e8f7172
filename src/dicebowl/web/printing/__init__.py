"""Sheets to print from the browser, made from a party's own rules."""

from dicebowl.web.printing.routes import router

__all__ = ["router"]
