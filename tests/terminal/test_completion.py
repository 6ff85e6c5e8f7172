import os
import shutil
import subprocess
import sys

import pytest


@pytest.mark.skipif(os.name != "posix" or not shutil.which("bash"), reason="needs bash")
def test_bash_completes_commands_flags_rules_and_codes(dicebowl, report, environment, tmp_path):
    code = report("play", "beetle")["id"]
    command = tmp_path / "dicebowl"
    command.write_text(f'#!/bin/sh\nexec "{sys.executable}" -m dicebowl "$@"\n')
    command.chmod(0o755)
    script = dicebowl("completion", "bash").stdout
    for line in ("sim", "play bobing --real", "rules show bobing-x", "resume ''"):
        script += f"COMP_WORDS=(dicebowl {line}); COMP_CWORD={len(line.split())}\n"
        script += '_dicebowl_completion ./dicebowl; echo "${COMPREPLY[@]}"\n'
    shown = subprocess.check_output(
        ["bash", "-c", script], env=environment, cwd=tmp_path, text=True
    )
    assert shown.splitlines() == ["simulate", "--real-dice", "bobing-xiamen", code]


def test_an_unknown_shell_is_told_the_known_ones(dicebowl):
    assert "bash, zsh" in dicebowl("completion", "csh", status=2).stderr


@pytest.mark.parametrize("line", ["banana", "play --colour"])
def test_nothing_is_suggested_for_a_word_like_no_other(dicebowl, line):
    refusal = dicebowl(*line.split(), status=2).stderr
    assert "Unknown" in refusal and "Did you mean" not in refusal
