"""`launch.py run|check|build ARGUMENTS`: set up that job's environment if need be, and start it.

This runs before anything is installed, so it uses the standard library alone. It prints only to
standard error, since standard output belongs to the job.
"""

import os
import signal
import sys
import zlib

ROOT = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
ENVIRONMENTS = os.path.join(ROOT, ".venvs")
WINDOWS = sys.platform == "win32"

JOBS = {
    "run": ["-P", "-m", "dicebowl"],
    "check": ["-P", "-m", "tools.check"],
    "build": ["-P", "-m", "tools.build"],
}
EXTRAS = {"check": ".[dev,build]", "build": ".[build]"}

STARTING = """\
Setting up. This needs the internet, and a minute or so, the first time only.
正在安装。只有第一次需要联网，大约一分钟。"""
NO_VENV = """\
Python could not make an environment. On Debian or Ubuntu, run: sudo apt install python3-venv
Python 无法创建虚拟环境。Debian 或 Ubuntu 请先运行上面的命令。"""
NO_PACKAGES = """\
The packages could not be installed. Check the connection, or set a pip mirror, and try again.
安装失败。请检查网络，或设置 pip 镜像，然后再试一次。"""
NO_FOLDER = """\
Setting up failed ({error}). Copy dicebowl to a folder that you can write to.
安装失败。请把 dicebowl 复制到可以写入的文件夹。"""


def fingerprint() -> str:
    """Changes when the environment must be made again: new pins, a new Python, a moved folder."""
    parts = [ascii(ROOT), str(sys.version_info[:2])]
    for name in ("pyproject.toml", "constraints.txt"):
        with open(os.path.join(ROOT, name), "rb") as file:
            parts.append(str(zlib.crc32(file.read())))
    return " ".join(parts)


def is_ready(folder: str, python: str) -> bool:
    try:
        with open(os.path.join(folder, "ready"), encoding="ascii") as file:
            return file.read() == fingerprint() and os.path.exists(python)
    except OSError:
        return False


def requirements(job: str) -> list[str]:
    """`run` leaves dicebowl itself uninstalled, and finds it through PYTHONPATH.

    An editable install needs a .pth file. Before Python 3.12.4, Windows misreads one that holds a
    Chinese path, and macOS skips one that is flagged as hidden.
    """
    import tomllib

    if job in EXTRAS:
        return ["--editable", EXTRAS[job]]
    with open(os.path.join(ROOT, "pyproject.toml"), "rb") as file:
        return list(tomllib.load(file)["project"]["dependencies"])


def set_up(folder: str, python: str, packages: list[str]) -> None:
    import sqlite3
    import subprocess
    from contextlib import closing

    def step(command: list[str], failure: str) -> None:
        if subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
            sys.exit(failure)

    try:
        os.makedirs(ENVIRONMENTS, exist_ok=True)
        # A lock that works on every system, and that is released if the process is killed.
        with closing(sqlite3.connect(f"{folder}.lock", timeout=3600)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            if is_ready(folder, python):
                return
            print(STARTING, file=sys.stderr, flush=True)
            step([os.path.realpath(sys.executable), "-m", "venv", "--clear", folder], NO_VENV)
            pip = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
            # Wheels only, because users have no compiler.
            pip += ["--only-binary", ":all:", "--constraint", "constraints.txt"]
            step([*pip, *packages], NO_PACKAGES)
            with open(os.path.join(folder, "ready"), "w", encoding="ascii") as file:
                file.write(fingerprint())
    except (OSError, sqlite3.Error) as error:
        sys.exit(NO_FOLDER.format(error=error))


def main(job: str, *arguments: str) -> None:
    folder = os.path.join(ENVIRONMENTS, job)
    python = os.path.join(folder, *(("Scripts", "python.exe") if WINDOWS else ("bin", "python")))
    if not is_ready(folder, python):
        set_up(folder, python, requirements(job))
    os.environ["PYTHONPATH"] = os.path.join(ROOT, "src")
    if job in EXTRAS:
        os.environ["PYTHONPATH"] += os.pathsep + ROOT
    else:
        # Hints then name a command that this user has. PowerShell needs the leading dot.
        os.environ["DICEBOWL_COMMAND"] = r".\run.cmd" if WINDOWS else "./run"
    command = [python, *JOBS[job], *arguments]
    if not WINDOWS:
        os.execv(python, command)
    import subprocess

    # Windows cannot replace a process. Ctrl-C reaches the job too, and is the job's to answer.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
