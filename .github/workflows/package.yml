name: Package

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-latest
            launcher: app/target/dist/dendro/bin/dendro
          - os: windows-latest
            launcher: app/target/dist/dendro/dendro.exe
          - os: macos-latest
            launcher: app/target/dist/dendro/dendro.app/Contents/MacOS/dendro
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "17"
          cache: maven
      - run: mvn --batch-mode --no-transfer-progress -Pdist package
      - name: Run the packaged app
        run: |
          ${{ matrix.launcher }} --version
          ${{ matrix.launcher }} ls sample-data --where 'metadata.purse > 0'
      - uses: actions/upload-artifact@v4
        with:
          name: dendro-${{ runner.os }}
          path: app/target/dist/dendro-*
          if-no-files-found: error
