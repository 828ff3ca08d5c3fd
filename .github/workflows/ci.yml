name: CI

on:
  push:
    branches: ["**"]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    container:
      # .ci/run wants root on Debian, and makes network namespaces and mounts.
      image: golang:1.26-bookworm
      options: --privileged --init
    steps:
      - uses: actions/checkout@v4
      # The checkout belongs to the runner's user, and Go asks Git for the commit.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  release:
    if: github.ref_type == 'tag'
    needs: check
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - uses: goreleaser/goreleaser-action@v6
        with:
          version: v2.11.2
          install-only: true
      - run: sudo apt-get update && sudo apt-get install -y --no-install-recommends gcc-mingw-w64-x86-64
      - run: build/release
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes build/dist/*
        env:
          GH_TOKEN: ${{ github.token }}
