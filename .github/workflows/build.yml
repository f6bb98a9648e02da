name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-latest
            app: dendro
            launcher: dendro/bin/dendro
            installer: --type deb --linux-shortcut
          - os: windows-latest
            app: dendro
            launcher: dendro/dendro.exe
            # The upgrade id must never change, or a new version is installed beside the old one.
            installer: --type msi --win-menu --win-dir-chooser --win-per-user-install --win-upgrade-uuid 6f1d3c52-8a47-4f0b-9d63-2c5be07a91d4
          - os: macos-latest
            app: dendro/dendro.app
            launcher: dendro/dendro.app/Contents/MacOS/dendro
            installer: --type dmg
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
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
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Test on Linux, with PostgreSQL
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libpangoft2-1.0-0 fonts-dejavu-core pgbouncer
          .ci/postgres mvn --batch-mode --no-transfer-progress verify
      - name: Test
        if: runner.os != 'Linux'
        run: mvn --batch-mode --no-transfer-progress verify
      - name: Build the package
        run: mvn --batch-mode --no-transfer-progress -Pdist package
      - name: Run the package
        run: app/target/dist/${{ matrix.launcher }} ls sample-data --where 'metadata.purse > 0'
      - name: Build the installer
        working-directory: app
        run: |
          version=$(mvn --batch-mode --quiet help:evaluate -Dexpression=dist.version -DforceStdout)
          jpackage --app-image target/dist/${{ matrix.app }} --name dendro --vendor Dendro --app-version "$version" \
            --dest target/installer ${{ matrix.installer }}
      - uses: actions/upload-artifact@v4
        with:
          name: dendro-${{ runner.os }}
          path: |
            app/target/dist/dendro-*
            app/target/installer/*
          if-no-files-found: error
