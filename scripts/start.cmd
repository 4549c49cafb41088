@echo off
rem Set Meneur up if need be, then serve. Arguments go to `meneur serve`.
setlocal
set "python=python"
where /q py && set "python=py -3"
%python% "%~dp0bootstrap.py" start %*
exit /b %errorlevel%
