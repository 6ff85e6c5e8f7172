@echo off
rem Start dicebowl on Windows. The first time, this sets up an environment of its own under .venvs.
setlocal
set "PY="
for %%P in ("py -3" "python" "python3") do if not defined PY (
    call %%~P -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1 && set "PY=%%~P"
)
if not defined PY goto missing
%PY% -I "%~dp0tools\launch.py" run %*
set "STATUS=%ERRORLEVEL%"
goto done

:missing
chcp 65001 >nul
echo dicebowl needs Python 3.11 or newer. Get it from https://www.python.org/downloads/ 1>&2
echo dicebowl 需要 Python 3.11 或更新的版本，请从上面的网址下载安装。 1>&2
set "STATUS=1"

:done
rem A double click gives no arguments, and its window would close before it could be read.
if "%~1"=="" pause
exit /b %STATUS%
