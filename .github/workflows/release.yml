name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      TARGET: ${{ matrix.target }}
      # Pinned to the compiler that ci.yml tests with.
      RUSTUP_TOOLCHAIN: 1.95.0
      # A clean Windows machine lacks the Visual C++ runtime, so it is linked in.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Check that the tag is the crate's version
        run: grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - name: Install a C compiler for musl
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes musl-tools
      - name: Build
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
          cargo build --release --locked --target "$TARGET"
      - name: Play one game in line mode
        # The macOS runner has an Arm processor.
        if: matrix.target != 'x86_64-apple-darwin'
        run: |
          # The lines of one character are what the player types, which a pipe does not echo.
          transcript=tests/fixtures/crossed.txt
          grep -x . "$transcript" | "target/$TARGET/release/bridge-game" --seed 9 >played.txt
          grep -vx . "$transcript" | diff - played.txt
      - name: Collect the licence notices of the crates
        run: |
          cargo install --locked cargo-about@0.9.3 --features cli
          cargo about generate --locked --fail --target "$TARGET" --config .github/about.toml \
            --output-file THIRD-PARTY-NOTICES.txt .github/about.hbs
      - name: Archive
        run: |
          name="bridge-game-$GITHUB_REF_NAME-$TARGET"
          mkdir -p "$name/assets" dist
          cp -R README.md CHANGELOG.md LICENSE THIRD-PARTY-NOTICES.txt docs examples "$name"
          cp assets/demo.gif assets/seasons.png "$name/assets"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/bridge-game.exe" "$name"
            7z a "dist/$name.zip" "$name"
          else
            cp "target/$TARGET/release/bridge-game" "$name"
            tar -czf "dist/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist/*
          if-no-files-found: error

  # The only job that may write, and it runs none of the project's code.
  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Publish the archives with their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum bridge-game-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes bridge-game-* SHA256SUMS
