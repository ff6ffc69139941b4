# The README's test command and the Python package, on the three systems that users have.
name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: cargo test --locked
      - if: ${{ !cancelled() }}
        run: python -m pip install ./bindings/python
      - if: ${{ !cancelled() }}
        shell: python
        run: |
          from wordladder import Dictionary

          assert Dictionary.english().solve("cold", "warm").count == 4
