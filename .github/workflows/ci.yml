name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  checks:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      # Pinned, so that a new clippy cannot fail an unchanged commit.
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component rustfmt,clippy
      - name: Run one test at a time
        # Pseudo-terminals that are opened and closed in parallel fail at random there.
        if: runner.os == 'macOS'
        run: echo RUST_TEST_THREADS=1 >>"$GITHUB_ENV"
      - run: bash .ci/run

  # The binary of the Linux archive, built as release.yml builds it.
  static-build:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    env:
      TARGET: x86_64-unknown-linux-musl
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Install a C compiler for musl
        run: sudo apt-get update && sudo apt-get install --yes musl-tools
      - name: Build
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
          cargo build --release --locked --target "$TARGET"

  oldest-rust:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Build with the rust-version in Cargo.toml
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal
          cargo "+$version" check --locked
