# Tests every push. On main it publishes the site to Pages; on a tag such as v1.2.0, a release.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        # The oldest that we support, and Pyodide's, which also compiles the py_rules wheel.
        python: ["3.11", "3.14"]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: npm test
      - if: matrix.python == '3.14'
        uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist

  pages:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: dist
      - run: mv widget site/widget
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: dist
      - name: Check that the tag is the version
        run: test -f "bedroll-${GITHUB_REF_NAME#v}.tar.gz"
      - name: Attach the release files
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          mv widget site/widget
          (cd site && zip -qr ../bedroll-site.zip .)
          unzip -q bedroll-foundry.zip module.json
          gh release create "$GITHUB_REF_NAME" --generate-notes ./*.whl ./*.tar.gz ./*.zip module.json
