@echo off
rem Opens hostkit's desk on Windows. This file finds a Python, and tools\launch.py does the rest.
rem Paths stay out of bracketed blocks, which a folder such as "hostkit (1)" would end early.
setlocal
title hostkit
set "launch=%~dp0tools\launch.py"
if not exist "%launch%" goto still_zipped

rem uv installs itself here, and the desktop may learn of that only at the next login.
set "PATH=%PATH%;%USERPROFILE%\.local\bin"
set python=uv run --no-project --python ">=3.11" python
call uv --version >nul 2>nul
if not "%errorlevel%"=="0" goto without_uv
rem If uv has no Python, it fetches one here, and shows its progress.
call %python% -I -c pass
if "%errorlevel%"=="0" goto run

:without_uv
rem Each is tried by running it, since the "python" that comes with Windows only points to the Microsoft Store.
call :try py -3
if "%errorlevel%"=="0" goto run
call :try python
if "%errorlevel%"=="0" goto run
call :try python3
if "%errorlevel%"=="0" goto run
echo hostkit needs Python 3.11 or newer, and this computer has none, or an older one.
echo Get it from https://www.python.org/downloads/ and install it. Then start this file again.
goto fail

:still_zipped
echo This file needs the rest of hostkit beside it.
echo Right-click the zip, choose Extract All, and start this file from the new folder.
goto fail

:run
%python% -I "%launch%" %*
if "%errorlevel%"=="0" exit /b 0

:fail
pause
exit /b 1

:try
set python=%*
call %python% -I -c "import ensurepip, sys, venv; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
exit /b %errorlevel%
