name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  publish:
    runs-on: ubuntu-24.04
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: "20"
      # Nothing is published unless these pass. They need no browser, so no runner's can fail them.
      - run: python3 build.py check --fast
      - name: Build the site with its relays
        env:
          HEARTS_RELAYS: ${{ vars.HEARTS_RELAYS }}
        shell: bash
        run: |
          set -f  # an address may hold ? or [
          options=()
          for relay in ${HEARTS_RELAYS//[,$'\r']/ }; do options+=("--relay=$relay"); done
          python3 build.py "${options[@]:---relay=public}"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
