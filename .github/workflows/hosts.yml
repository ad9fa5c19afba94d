# The test suite on the real kernels that .ci/run can only compile for, or emulate.
# This workflow has not yet been run.
name: hosts
on: [push, pull_request, workflow_dispatch]
permissions:
  contents: read

env:
  SETUP: meson setup build --auto-features=disabled -Dtests=enabled -Dexamples=enabled -Db_ndebug=false

jobs:
  macos:
    runs-on: macos-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - run: brew install cmocka meson pkgconf
      - run: $SETUP
      - run: meson test -C build --print-errorlogs
      - run: GYRE_BACKEND=poll meson test -C build --print-errorlogs backend

  freebsd:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: vmactions/freebsd-vm@v1
        with:
          envs: SETUP
          usesh: true
          prepare: pkg install -y cmocka meson pkgconf
          run: |
            set -e
            $SETUP
            meson test -C build --print-errorlogs
            GYRE_BACKEND=poll meson test -C build --print-errorlogs

  windows:
    runs-on: windows-latest
    timeout-minutes: 30
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: ucrt64
          pacboy: cmocka:p gcc:p meson:p pkgconf:p
      - run: $SETUP
      - run: meson test -C build --print-errorlogs
