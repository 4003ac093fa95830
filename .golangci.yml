version: "2"
run:
  allow-parallel-runners: true
linters:
  default: standard
  enable:
    - bodyclose
    - errorlint
    - gocritic
    - misspell
    - nilerr
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    errcheck:
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
        - (io.Closer).Close
        - (io.ReadCloser).Close
  exclusions:
    rules:
      # These packages' errors are whole sentences, which are shown to whoever sent the file or the line.
      - path: (core/(dice|bestiary|hexmap|calendar|scene)|adapters/files)/
        text: "ST1005|error-strings"
      # Each change has the methods of journey.Change, which are described there.
      - path: core/journey/change_
        text: "exported method"
formatters:
  enable:
    - gofmt
