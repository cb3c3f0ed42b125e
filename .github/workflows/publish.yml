# A first copy for everyone: the folder on Pages, and two downloads on each release.
name: Publish

on:
  push:
    branches: [main]
  release:
    types: [published]
  workflow_dispatch:

permissions: {}

jobs:
  # Not on a release: by default, Pages refuses to deploy from a tag.
  pages:
    if: github.event_name != 'release'
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install .
      - run: best-estimates export site/
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4

  downloads:
    if: github.event_name == 'release'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install .
      - run: best-estimates export best-estimates.html
      - run: best-estimates export homework.zip --link "lesson=homework"
      - run: gh release upload "$GITHUB_REF_NAME" best-estimates.html homework.zip --clobber
        env:
          GH_TOKEN: ${{ github.token }}
