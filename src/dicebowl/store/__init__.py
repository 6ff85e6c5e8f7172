"""SQLite: an append-only log for each party, and a private table for its secrets."""

from dicebowl.store.database import data_folder
from dicebowl.store.log import Saved, Store

__all__ = ["Saved", "Store", "data_folder"]
