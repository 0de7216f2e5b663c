name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable
      - run: bash .ci/run

  oldest-rust:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: |
          oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install --profile minimal "$oldest"
          cargo "+$oldest" test --locked

  platforms:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.x"
      - run: rustup update --no-self-update stable
      - run: cargo test --locked
      - run: pip install "maturin[zig]>=1.9,<2"
      # Zig links against an old glibc, so that the binary runs on a lab's old Linux too.
      - run: maturin build --out dist ${{ runner.os == 'Linux' && '--zig --compatibility manylinux2014' || '' }}
      - run: pip install --no-index dist/*.whl && unchoose solve queens 8
      # An artifact loses the executable bit, so the binary travels in an archive of its own.
      - run: python scripts/archive.py dist
      - uses: actions/upload-artifact@v6
        with:
          name: unchoose-${{ runner.os }}-${{ runner.arch }}
          path: dist
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [checks, oldest-rust, platforms]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      # The tag must name the version that was built.
      - run: ls dist/unchoose-"${GITHUB_REF_NAME#v}"-*
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
