name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    name: ${{ matrix.command }}
    runs-on: ubuntu-latest
    # The scripts install their toolchains from Debian and conda-forge.
    container:
      image: rust:1-trixie
      options: --init --shm-size 1g
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - command: scripts/test rust terminal packages
          - command: scripts/test web
          - { command: scripts/test bindings ios, swift: true }
          - command: scripts/test phones android
          - { command: scripts/lint, swift: true }
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: rustup component add clippy rustfmt
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Install Swift
        if: matrix.swift
        run: apt-get update && apt-get install -y --no-install-recommends swiftlang swiftlang-dev
      - run: ${{ matrix.command }}
