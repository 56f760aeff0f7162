printWidth: 100
overrides:
  # Listings are printed in the book, whose page is 80 columns wide.
  - files: "examples/**"
    options:
      printWidth: 80
