# Builds dist\MatchDesk and its installer. It needs Python 3.11 and Inno Setup 6.3.
# This script has never been run. Arguments go to build.py, such as: --encoder minilm
$ErrorActionPreference = "Stop"
Set-Location (Split-Path $PSScriptRoot)

function Assert-Success { if ($LASTEXITCODE) { exit $LASTEXITCODE } }

py -3.11 run.py --version; Assert-Success
$python = ".venv\Scripts\python.exe"
& $python -m pip install -c constraints.txt -e ".[packaging]"; Assert-Success
& $python packaging\build.py @args; Assert-Success

$version = & $python -c "import matchdesk; print(matchdesk.__version__)"
& "${env:ProgramFiles(x86)}\Inno Setup 6\ISCC.exe" "/DVersion=$version" packaging\matchdesk.iss
Assert-Success
