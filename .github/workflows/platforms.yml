# Tests on real Linux, Windows and macOS, and attaches the downloads to each tag.
name: platforms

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
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, ubuntu-24.04-arm, windows-2025, macos-15]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
      - run: rustup update stable
      # Without CI, a test whose tool is missing skips and does not fail.
      - run: env -u CI cargo test --locked --workspace --no-fail-fast
      - name: Build a game from the checkout with CMake
        env:
          CARGO_BUILD_BUILD_DIR: ${{ runner.temp }}/build
        run: |
          cmake -S ffi-tests/consumer/checkout -B target/game -DTUMI_CHECKOUT="$GITHUB_WORKSPACE"
          cmake --build target/game --config Release
          ctest --test-dir target/game --build-config Release --output-on-failure

  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
      - run: rustup update stable
      - run: .ci/platforms --no-tests linux windows aarch64 macos android jar crates
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: 8.x
      - run: bash packaging/dotnet.sh target/dist/java target/dist
      - run: cd target/dist && zip -qr tumi-unity.zip org.tumi.tumi
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: target/dist/[Tt]umi*

  npm:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup update stable
      - run: .ci/debian <<< 'zopfli zopfli'
      - run: npm ci --ignore-scripts --no-audit --no-fund && npm run build && npm run pack
        working-directory: web
      - name: Get a move from the packed package
        working-directory: ${{ runner.temp }}
        run: |
          npm install "$GITHUB_WORKSPACE"/target/web/tumi-*.tgz
          node --input-type=module -e 'import { open } from "tumi"; console.log((await open("beam")).decide("RRRGG.\nqueue: RG").best.placement)'
      - uses: actions/upload-artifact@v4
        with:
          name: downloads-npm
          path: target/web/tumi-*.tgz

  # One wheel serves every CPython that has the GIL. A free-threaded one needs its own.
  wheels:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, ubuntu-24.04-arm, windows-2025, macos-15, macos-15-intel]
        python: ["3.12", "3.14t"]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: rustup update stable
      - run: python -m pip install "maturin>=1.9.4,<2"
      # Zig links against an old glibc.
      - if: runner.os == 'Linux'
        run: python -m pip install ziglang==0.15.2
      - run: >-
          maturin build --locked --release --manifest-path crates/python/Cargo.toml --interpreter python --out wheels
          ${{ runner.os == 'Linux' && '--zig --compatibility manylinux2014' || '' }}
      - run: python -m pip install wheels/*.whl
      - run: python -c 'import tumi; print(tumi.open("beam").decide("RRRGG.\nqueue:RG").best.placement)'
      - uses: actions/upload-artifact@v4
        with:
          name: downloads-wheel-${{ matrix.system }}-${{ matrix.python }}
          path: wheels/*.whl

  try:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows-2025, target: x86_64-pc-windows-gnu }
          - { system: macos-15, target: aarch64-apple-darwin }
          - { system: macos-15-intel, target: x86_64-apple-darwin }
          - { system: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: downloads
          path: downloads
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
      - run: bash packaging/try-archive.sh downloads/*-${{ matrix.target }}.*
        env:
          CC: ${{ runner.os != 'Windows' && 'cc' || '' }}
      - run: java -cp downloads/tumi.jar java/samples/sample/Solo.java beam

  release:
    if: github.ref_type == 'tag'
    needs: [test, try, npm, wheels]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: downloads*
          merge-multiple: true
      - name: The tag is the version
        run: ls "tumi-${GITHUB_REF_NAME#v}.tgz"
      - run: sha256sum [Tt]umi* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes [Tt]umi* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
