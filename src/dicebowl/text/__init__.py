"""What happened, as sentences in the reader's language.

Everything here returns plain text. Terminals and pages escape it.
"""

from dicebowl.text.language import _, explain, language, ngettext, reading

__all__ = ["_", "explain", "language", "ngettext", "reading"]
