# A first copy for everyone: the folder on Pages, and two downloads on each release.
name: Publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions: {}

jobs:
  # By default, Pages refuses to deploy from a tag.
  pages:
    if: github.ref_type != 'tag'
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
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python -m pip install .
      - run: best-estimates export site/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5

  # An immutable release takes no file once it is published, so this makes it with its files.
  downloads:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python -m pip install .
      - run: best-estimates export best-estimates.html
      - run: best-estimates export homework.zip --link "lesson=homework"
      - run: gh release create "$GITHUB_REF_NAME" best-estimates.html homework.zip --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
