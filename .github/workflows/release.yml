# A tag such as v0.1.0 makes a draft release, and publishes the site to GitHub Pages.
# A manual run only keeps the packages as artifacts.
name: Release

on:
  push:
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
          # In Debian 12, since the program needs the builder's glibc or a later one.
          - { platform: linux, runner: ubuntu-24.04, container: "rust:1.95-bookworm", packages: libudev-dev }
          - { platform: windows, runner: ubuntu-24.04, packages: gcc-mingw-w64-x86-64 }
          - { platform: macos, runner: macos-15 }
          - { platform: site, runner: ubuntu-24.04 }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      # Where the site is hosted, if the repository has this variable. Share then gives links.
      TWENTY48_SITE: ${{ vars.TWENTY48_SITE }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - if: matrix.packages
        run: $(command -v sudo) sh -c "apt-get update -q && apt-get install -qy ${{ matrix.packages }}"
      - run: packaging/release ${{ matrix.platform }} "$RUNNER_TEMP/packages"
      - if: matrix.platform == 'site'
        run: cd web && CHROMIUM=$(command -v google-chrome) npm test -- --grep @release
      - if: matrix.platform == 'site'
        uses: actions/upload-pages-artifact@v4
        with:
          path: web/dist
      - uses: actions/upload-artifact@v6
        with:
          name: package-${{ matrix.platform }}
          path: ${{ runner.temp }}/packages

  draft:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: package-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" twenty48-*
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4
