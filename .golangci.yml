version: "2"
run:
  timeout: 10m
linters:
  default: standard
  enable:
    - errorlint
    - unconvert
formatters:
  enable:
    - gofmt
