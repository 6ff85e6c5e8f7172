# Find a Python that is new enough, and hand over to launch.py.
tools=$(dirname "$0")
own="$tools/../.venvs/$1/bin/python"
[ -x "$own" ] && exec "$own" -I "$tools/launch.py" "$@"

for python in python3 python python3.15 python3.14 python3.13 python3.12 python3.11; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' >/dev/null 2>&1; then
        exec "$python" -I "$tools/launch.py" "$@"
    fi
done
echo "dicebowl needs Python 3.11 or newer. Get it from https://www.python.org/downloads/" >&2
echo "dicebowl 需要 Python 3.11 或更新的版本，请从上面的网址下载安装。" >&2
exit 1
