# Builds and checks dist\MatchDesk, and makes its installer. It needs Python and Inno Setup 6.3.
# Arguments go to build.py, such as: --encoder minilm
$ErrorActionPreference = "Stop"
Set-Location (Split-Path $PSScriptRoot)

function Assert-Success { if ($LASTEXITCODE) { exit $LASTEXITCODE } }

python run.py --version; Assert-Success
$python = ".venv\Scripts\python.exe"
& $python -m pip install pyinstaller; Assert-Success
& $python packaging\build.py @args; Assert-Success
& $python packaging\check.py standalone; Assert-Success

$version = & $python -c "import matchdesk; print(matchdesk.__version__)"
& "${env:ProgramFiles(x86)}\Inno Setup 6\ISCC.exe" "/DVersion=$version" packaging\matchdesk.iss
Assert-Success
