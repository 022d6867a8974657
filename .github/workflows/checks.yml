name: Checks

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

jobs:
  linux:
    name: Every check, on Debian
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # The checks install Debian's browsers and Wine. Firefox's network namespace needs the capability.
    container:
      image: python:3.11-bookworm
      options: --init --shm-size 2g --cap-add SYS_ADMIN --cap-add NET_ADMIN --security-opt apparmor=unconfined
    steps:
      - uses: actions/checkout@v5
        with: { persist-credentials: false }
      - run: git config --global --add safe.directory '*'
      - run: .ci/run

  tests:
    name: Tests on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    steps:
      - uses: actions/checkout@v5
        with: { persist-credentials: false }
      - uses: actions/setup-python@v6
        with: { python-version: "3.12" }
      - run: python -m pip install -r requirements/dev.txt -e .
      - name: Build the client
        run: |
          python scripts/npm.py ci --no-audit --no-fund
          python scripts/npm.py run build
      - run: python -m pytest -n auto --dist loadfile -m "not (posix or browser)"

  checkout:
    name: A checkout on Windows, as the manual says
    runs-on: windows-latest
    timeout-minutes: 20
    defaults:
      run:
        shell: cmd
    steps:
      - uses: actions/checkout@v5
        with: { persist-credentials: false }
      - run: py -m venv .venv
      - run: .venv\Scripts\pip install -r requirements\run.txt .
      - run: .venv\Scripts\pip install -c requirements\dev.txt httpx psutil
      - run: .venv\Scripts\python -m scripts.check_installed .venv\Scripts\ionwake.exe
        env: { IONWAKE_TEST_STORE: sqlite }

  compose:
    name: The compose file
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with: { persist-credentials: false }
      - uses: actions/setup-python@v6
        with: { python-version: "3.12" }
      - run: python -m pip install -r requirements/dev.txt -e .
      - run: docker compose up --build --wait
      - run: python -m scripts.check_installed http://127.0.0.1:8000
      - run: docker compose --profile scale up --build --wait
      - run: python -m scripts.check_installed http://127.0.0.1:8080
      - name: Both tables outlive their containers
        run: |
          docker compose --profile scale down
          docker compose up --wait
          docker compose exec -T server ionwake backup club.zip | grep -F 'Tables: 2.'
      - if: failure()
        run: docker compose --profile scale logs

  build:
    name: Build the downloads
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with: { persist-credentials: false }
      - uses: actions/setup-python@v6
        with: { python-version: "3.12" }
      - run: make downloads
      - name: A tag names the version that was built
        if: github.ref_type == 'tag'
        run: test -f "dist/ionwake-${GITHUB_REF_NAME#v}-windows.zip"
      - uses: actions/upload-artifact@v4
        with: { name: downloads, path: dist/, if-no-files-found: error, retention-days: 7 }

  start:
    name: Play on the download for ${{ matrix.system }}
    needs: build
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows, os: windows-latest, launcher: Start Ionwake.bat, store: sqlite }
          - { system: macos-apple-silicon, os: macos-latest, launcher: Start Ionwake.command, store: sqlite }
          - { system: macos-intel, os: macos-15-intel, launcher: Start Ionwake.command, store: sqlite }
          - { system: linux, os: ubuntu-latest, launcher: Start Ionwake.sh, store: redis }
    env:
      SYSTEM: ${{ matrix.system }}
      LAUNCHER: ${{ matrix.launcher }}
      IONWAKE_TEST_STORE: ${{ matrix.store }}
    steps:
      - uses: actions/checkout@v5
        with: { persist-credentials: false }
      - uses: actions/setup-python@v6
        with: { python-version: "3.12" }
      - run: python -m pip install -c requirements/dev.txt -e . httpx psutil
      - uses: actions/download-artifact@v5
        with: { name: downloads, path: dist }
      - name: Unpack it in a folder with a space and an accent, and play
        shell: python
        env: { PYTHONPATH: ., PYTHONIOENCODING: utf-8 }
        run: |
          import os, pathlib, shutil
          from scripts.check_installed import main
          [archive] = pathlib.Path("dist").glob(f"ionwake-*-{os.environ['SYSTEM']}.*")
          folder = pathlib.Path(os.environ["RUNNER_TEMP"], "Zo\xeb's Games (1)")
          shutil.unpack_archive(archive, folder)
          [launcher] = folder.glob(f"*/{os.environ['LAUNCHER']}")
          main(str(launcher))

  release:
    name: Attach the downloads to the release
    if: github.ref_type == 'tag'
    needs: [linux, tests, checkout, compose, start]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v5
        with: { name: downloads, path: dist }
      - name: Attach them, making the release if the tag was pushed without one
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" dist/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
          fi
