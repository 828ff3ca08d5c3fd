version: "2"
run:
  build-tags: [e2e, long]
linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - misspell
    - modernize
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    gocognit:
      min-complexity: 25
    misspell:
      locale: UK
      mode: restricted # comments only: Go's own names are American
      ignore-rules: [color] # a comment may begin with a name such as Color
    revive:
      rules:
        - name: package-comments
        - name: context-as-argument
        - name: early-return
        - name: error-strings
        - name: indent-error-flow
        - name: receiver-naming
        - name: var-naming
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
