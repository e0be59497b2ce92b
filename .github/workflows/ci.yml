name: CI

on:
  push:
    branches: [main]
  pull_request:
  # The nightly run adds the slow live tests.
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      IS_FULL: ${{ github.event_name == 'schedule' || github.event_name == 'workflow_dispatch' }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - id: python
        uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
        with:
          key: full-${{ env.IS_FULL }}
      - uses: actions/cache@v4
        with:
          path: ~/.cache/drain-preflight
          key: tools-${{ env.IS_FULL }}-${{ steps.python.outputs.python-version }}-${{ hashFiles('.ci/run', 'tests/live/run', 'tests/live/tools.sh', 'tests/live/requirements.txt') }}
      - if: env.IS_FULL == 'false'
        run: bash .ci/run
      - if: env.IS_FULL == 'true'
        run: bash .ci/run full
