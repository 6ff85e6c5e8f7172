@echo off
setlocal
title dicebowl
if not exist "%~dp0program\python.exe" goto zipped
set "DICEBOWL_COMMAND=.\terminal.cmd"
"%~dp0program\python.exe" -X utf8 -m dicebowl {command}%*
set "STATUS=%ERRORLEVEL%"
rem A double click gives no arguments, and its window would close before it could be read.
if "%~1"=="" {pause}
exit /b %STATUS%

:zipped
chcp 65001 >nul
echo Unzip the download first: right-click the zip file, and choose "Extract All".
echo Then open the new folder, and double-click this file there.
echo.
echo 请先解压：右键点击压缩包，选择“全部解压缩”。
echo 然后打开解压出来的文件夹，再双击这个文件。
echo.
pause
exit /b 1
