name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        # Each target builds on its own architecture, since the binary writes its completions and man page.
        include:
          - { target: x86_64-unknown-linux-musl, runner: ubuntu-24.04 }
          - { target: aarch64-unknown-linux-musl, runner: ubuntu-24.04-arm }
          - { target: x86_64-apple-darwin, runner: macos-15-intel }
          - { target: aarch64-apple-darwin, runner: macos-15 }
          - { target: x86_64-pc-windows-msvc, runner: windows-2025, suffix: .exe }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      BINARY: target/${{ matrix.target }}/dist/drain-preflight${{ matrix.suffix }}
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      # Embedded files keep their line ends on Windows.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y musl-tools
          echo "CC_${TARGET//-/_}=musl-gcc" >>"$GITHUB_ENV"
      - run: rustup toolchain install 1.95 --profile minimal --target "$TARGET" --no-self-update
      - run: cargo +1.95 build --profile dist --locked --target "$TARGET"
      - name: Check that the binary runs and has the tag's version
        run: |
          "$BINARY" --demo --fail-on never
          test "$("$BINARY" --version)" = "drain-preflight ${GITHUB_REF_NAME#v}"
      - run: deploy/release/archive "$BINARY" "$TARGET" dist
      - if: runner.os == 'Linux'
        run: deploy/release/image "$BINARY" "dist/drain-preflight-image-${TARGET%%-*}.tar"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/*

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: |
          url=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY
          deploy/release/fill krew.yaml "$url" "$GITHUB_REF_NAME" dist >dist/drain-preflight.yaml
          deploy/release/fill homebrew.rb "$url" "$GITHUB_REF_NAME" dist >dist/drain-preflight.rb
      - run: sha256sum -- drain-preflight* >SHA256SUMS
        working-directory: dist
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/*
        env:
          GH_TOKEN: ${{ github.token }}
