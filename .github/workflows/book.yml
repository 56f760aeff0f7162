# Tests every push and pull request, and publishes main on GitHub Pages.
# To publish, set Settings > Pages > Source to "GitHub Actions", once.
name: Book

on: [push, pull_request]

permissions: {}

# A branch's runs take turns, so an older commit never replaces a newer one.
concurrency: ${{ github.workflow }}-${{ github.ref }}

env:
  # A listing's warning fails the tests, and each Rust brings new warnings.
  RUSTUP_TOOLCHAIN: "1.95.0"

jobs:
  test:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo book test

  build:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read # To ask for the site's path.
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/configure-pages@v6
        id: site
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo book build
        env:
          MDBOOK_OUTPUT__HTML__SITE_URL: ${{ steps.site.outputs.base_path }}/
          MDBOOK_OUTPUT__HTML__GIT_REPOSITORY_URL: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: book

  # Only this job may publish, and it runs none of the repository's code.
  deploy:
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v5
        id: deployment
