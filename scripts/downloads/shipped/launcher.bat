@echo off
rem Paths stay in quotes and out of brackets, since a folder's name may hold any of cmd's own signs.
setlocal DisableDelayedExpansion
if not exist "%~dp0program\@INTERPRETER@" goto packed
if "%~1"=="" title Ionwake
"%~dp0program\@INTERPRETER@" -I "%~dp0program\start.py" %*
set status=%errorlevel%
rem After a double-click, the window would close before the error could be read.
if not "%status%"=="0" if "%~1"=="" pause
exit /b %status%

:packed
echo Ionwake cannot start from inside the zip file, so unpack it first:
echo.
echo   1. Right-click the zip file, and choose "Extract All".
echo   2. In the new folder, double-click "Start Ionwake".
echo.
echo If you have done that, put this file back beside the "program" folder.
echo To start it from somewhere else, make a shortcut.
echo.
if "%~1"=="" pause
exit /b 1
