"""The reports of `odds`, `simulate` and `plan`. Each opens with its answer in plain words."""
