name: Windows

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: pwsh
    working-directory: 张三/MatchDesk # as under a clerk's user name

jobs:
  test:
    runs-on: windows-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.13"]
    steps:
      - uses: actions/checkout@v5
        with:
          path: 张三/MatchDesk
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python run.py test -n auto

  build:
    runs-on: windows-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          path: 张三/MatchDesk
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: if (-not (Test-Path "${env:ProgramFiles(x86)}\Inno Setup 6")) { choco install innosetup -y }
      - run: packaging\build_windows.ps1 --encoder minilm
      - uses: actions/upload-artifact@v4
        with:
          name: MatchDesk-windows
          compression-level: 0
          if-no-files-found: error
          path: |
            张三/MatchDesk/dist/*.zip
            张三/MatchDesk/dist/*-setup.exe
