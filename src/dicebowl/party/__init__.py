"""Guests, tables and the stages of an evening. As pure as the games: a party is its log, folded."""
