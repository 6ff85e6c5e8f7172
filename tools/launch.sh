# Find a Python that is new enough, and hand over to launch.py.
tools=$(dirname "$0")
own="$tools/../.venvs/$1/bin/python"
[ -x "$own" ] && exec "$own" -I "$tools/launch.py" "$@"

for python in python3 python python3.15 python3.14 python3.13 python3.12 python3.11; do
    # A Mac's own python3 is too old, and would offer to install the developer tools.
    [ "$(command -v "$python")" = /usr/bin/python3 ] && [ -x /usr/bin/xcode-select ] && continue
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' >/dev/null 2>&1; then
        exec "$python" -I "$tools/launch.py" "$@"
    fi
done
echo "dicebowl needs Python 3.11 or newer, which is free. Download it, open the installer, and
then start dicebowl again.
dicebowl 需要 Python 3.11 或更新的版本（免费）。请下载并安装，然后重新启动 dicebowl。

  https://www.python.org/downloads/
" >&2
exit 1
