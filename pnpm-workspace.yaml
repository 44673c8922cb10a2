packages:
  - packages/*
  - services/*

# Tests and benchmarks reach every workspace package from the root, while each
# package.json lists only what its source imports.
publicHoistPattern:
  - "@cupel/*"
