"""Sheets to print from the browser, made from a party's own rules."""
