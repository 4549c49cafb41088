@echo off
rem Set Meneur up if need be, then serve. Arguments go to `meneur serve`.
setlocal
rem Being found is not enough: Windows comes with a python.exe that only advertises its Store.
set "python=py -3"
%python% -c "raise SystemExit(42)" >nul 2>&1
if "%errorlevel%"=="42" goto run
set "python=python"
%python% -c "raise SystemExit(42)" >nul 2>&1
if "%errorlevel%"=="42" goto run
echo Meneur needs Python 3.11 or newer. Install it, then open this file again.
echo Meneur a besoin de Python 3.11 ou plus. Installez-le, puis rouvrez ce fichier.
echo https://www.python.org/downloads/
pause
exit /b 1

:run
%python% "%~dp0bootstrap.py" start %*
set "code=%errorlevel%"
rem A window opened by a double click would close before its error could be read.
if not "%code%"=="0" pause
exit /b %code%
