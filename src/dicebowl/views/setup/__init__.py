"""The pages before play: past parties, the form, the guest list and the venue check."""
