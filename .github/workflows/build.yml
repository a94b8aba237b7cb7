# Tests the game and builds its packages on all three systems. It has not yet been run on GitHub.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux-tests:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - run: scripts/test

  linux-packages:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    # The packages run on the system that built them and later ones, so this is the oldest.
    container:
      image: debian:12
      options: --privileged # For debootstrap's mounts.
    steps:
      - name: Install the build's and the check's tools
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git python3 dpkg-dev \
            debootstrap locales xvfb openbox xdotool xclip x11-utils
      - uses: actions/checkout@v7
      - name: Install Qt's libraries and a compiler
        run: scripts/play --version
      - run: python3 packaging/build.py
      - run: packaging/checks/debian.sh dist
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: dist/
          if-no-files-found: error

  others:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: windows, runner: windows-2025, package: installer }
          - { name: macos, runner: macos-15, package: dmg }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    env:
      PYTHONUTF8: "1"
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - run: python packaging/build.py --only ${{ matrix.package }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: dist/
          if-no-files-found: error
      - name: Run the tests
        run: |
          python -m pip install -r requirements/test.txt
          python -m pip install --no-deps --no-build-isolation -e .
          python -m pytest --numprocesses auto
