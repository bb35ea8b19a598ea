# Pushing a tag such as v0.2.0 publishes the zip and the manifest.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Check that the tag is the manifest's version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./system.json").version')"
      - run: npm test
      - run: npm run build -- --base-url "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/latest/download"
      - run: gh release create "$GITHUB_REF_NAME" release/sorceries.zip release/system.json --verify-tag --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
