"""What every command shares: languages, help, usage errors and exit codes."""

import os
import re
import signal
import subprocess
import sys

import pytest

from dicebowl import __version__
from dicebowl.cli.app import COMMANDS

COMMAND = [sys.executable, "-m", "dicebowl"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, pipes or arguments")


@pytest.mark.parametrize(
    ("line", "variables", "word"),
    [
        ("judge 123456", {"LANG": "fr_FR.UTF-8"}, "Duitang"),
        ("judge 123456", {"LANG": "zh_HK.UTF-8"}, "對堂"),
        ("judge 123456", {"LANG": "en_GB.UTF-8", "LC_MESSAGES": "zh_CN.UTF-8"}, "规则"),
        ("judge 123456", {"LANG": "zh_CN.UTF-8", "DICEBOWL_LANG": "zh-TW"}, "對堂"),
        ("--lang zh_cn judge 123456", {"DICEBOWL_LANG": "zh-TW"}, "规则"),
        ("judge 123 --lang=zh-TW 456", {}, "對堂"),
    ],
)
def test_the_language(dicebowl, line, variables, word):
    assert word in dicebowl(*line.split(), **variables).stdout


def test_version(dicebowl):
    assert dicebowl("--version").stdout == f"dicebowl {__version__}\n"


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("jugde", "“judge”"),
        ("--json", "judge"),
        ("judge", "DICE"),
        ("judge 444411 --rule x", "“--rules”"),
        ("judge 444411 --rules", "--rules 后面要写"),
        ("judge 444411 --json=1", "--json 后面不用"),
        ("rules", "check"),
        ("rules shwo", "“show”"),
        ("rules show bobing extra", "“extra”"),
        ("judge 444411 --lang fr", "“fr”"),
    ],
)
def test_usage_errors_are_in_the_users_language(dicebowl, line, named):
    done = dicebowl(*line.split(), status=2, LANG="zh_CN.UTF-8")
    assert named in done.stderr and not done.stdout
    assert not re.search(r"Error|Usage|Try|Missing|No such|Unknown", done.stderr)


@pytest.mark.parametrize("command", ["", *COMMANDS, "rules show"])
def test_help_is_in_the_users_language(dicebowl, command):
    out = dicebowl(*command.split(), "--help", "--lang", "zh-TW", COLUMNS="300").stdout
    assert out.startswith(f"用法：dicebowl {command}")
    for line in filter(None, out.splitlines()):
        assert re.search("[一-鿿]", line) or line.lstrip().startswith("dicebowl "), line


@pytest.mark.parametrize(
    ("encoding", "language", "word"),
    [("ascii", "en", "Duitang ????"), ("cp1252", "zh-CN", "Duitang"), ("cp950", "zh-CN", "對堂")],
)
def test_a_console_that_lacks_characters_stays_readable(environment, encoding, language, word):
    line = [*COMMAND, "rules", "show", "bobing", "--lang", language]
    out = subprocess.check_output(line, env=environment | {"PYTHONIOENCODING": encoding})
    assert word in out.decode(encoding)


@posix
def test_an_argument_that_is_not_text_is_refused(dicebowl):
    assert "not text" in dicebowl("judge", os.fsdecode(b"44\xd5\xc5"), status=2).stderr


@posix
@pytest.mark.parametrize("line", ["--version", "rules show bobing", "judge 444411 --json"])
def test_a_closed_pipe_ends_quietly(environment, line):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        done = subprocess.run(
            [*COMMAND, *line.split()], stdout=pipe, stderr=subprocess.PIPE, env=environment
        )
    assert (done.returncode, done.stderr) == (1, b"")


@posix
def test_ctrl_c(environment):
    with subprocess.Popen(
        [*COMMAND, "judge", "-"],
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=environment,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdin.write(b"\n" * (1 << 20))  # More than a pipe holds, so it is being read.
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1].strip(), process.returncode) == (b"", 130)
