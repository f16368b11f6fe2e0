version: "2"
linters:
  default: standard
  enable: [errorlint, gocyclo, noinlineerr, revive, unconvert, unparam]
  settings:
    gocyclo:
      min-complexity: 25
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
