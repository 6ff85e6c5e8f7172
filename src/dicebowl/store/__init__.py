"""SQLite: an append-only log for each party, and a private table for what guests must not see."""

from dicebowl.store.database import data_folder
from dicebowl.store.log import Saved, Store

__all__ = ["Saved", "Store", "data_folder"]
