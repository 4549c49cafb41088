@echo off
rem Set the tests up if need be, then run them. Arguments go to pytest.
setlocal
set "python=python"
where /q py && set "python=py -3"
%python% "%~dp0bootstrap.py" test %*
exit /b %errorlevel%
