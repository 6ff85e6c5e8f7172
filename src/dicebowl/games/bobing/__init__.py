"""Bobing 博饼: six dice, six tiers of prizes, and the chase for the 状元."""
