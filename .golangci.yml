version: "2"

run:
  timeout: 10m

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [lrolint]

linters:
  default: standard
  enable:
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - exhaustive
    - gocheckcompilerdirectives
    - gochecknoinits
    - gocognit
    - gocritic
    - intrange
    - modernize
    - nilnesserr
    - nolintlint
    - reassign
    - revive
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  exclusions:
    # Closing a file that was only read, and printing to a stream, fail in no way that we could report.
    presets: [std-error-handling]
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    gocognit:
      min-complexity: 35
    nolintlint:
      require-explanation: true
      require-specific: true
    depguard:
      rules:
        # Imports point one way:
        #   cli, lsp -> engine, report, runner -> config, rules, baseline, fix, probe -> lint -> traffic -> lro -> spec -> tree -> source
        # Tests may look upward, to run the real rules.
        source:
          list-mode: lax
          files: ["**/internal/source/*.go", "**/internal/glob/*.go", "!$test"]
          deny:
            - {pkg: lrolint, desc: imports point one way}
        files:
          list-mode: lax
          files: ["**/internal/files/*.go", "!$test"]
          allow: [lrolint/internal/source]
          deny:
            - {pkg: lrolint, desc: imports point one way}
        tree:
          list-mode: lax
          files: ["**/internal/tree/*.go", "!$test"]
          allow: [lrolint/internal/source]
          deny:
            - {pkg: lrolint, desc: imports point one way}
        spec:
          list-mode: lax
          files: ["**/internal/spec/*.go", "**/internal/fix/patch/*.go", "!$test"]
          allow: [lrolint/internal/source, lrolint/internal/tree]
          deny:
            - {pkg: lrolint, desc: imports point one way}
        lro:
          list-mode: lax
          files: ["**/internal/lro/*.go", "**/internal/sample/*.go", "!$test"]
          allow: [lrolint/internal/glob, lrolint/internal/source, lrolint/internal/tree, lrolint/internal/spec]
          deny:
            - {pkg: lrolint, desc: imports point one way}
        traffic:
          list-mode: lax
          files: ["**/internal/traffic/*.go", "!$test"]
          allow: [lrolint/internal/source, lrolint/internal/tree, lrolint/internal/spec, lrolint/internal/lro]
          deny:
            - {pkg: lrolint, desc: imports point one way}
        lint:
          list-mode: lax
          files: ["**/internal/lint/*.go", "**/internal/lint/exception/*.go", "!$test"]
          allow: [lrolint/internal/source, lrolint/internal/tree, lrolint/internal/spec, lrolint/internal/lro, lrolint/internal/glob, lrolint/internal/traffic, lrolint/internal/lint/exception]
          deny:
            - {pkg: lrolint, desc: imports point one way}
        features:
          list-mode: lax
          files: ["**/internal/baseline/*.go", "**/internal/config/*.go", "**/internal/convention/*.go", "**/internal/strict/*.go", "**/internal/fix/*.go", "**/internal/probe/*.go", "**/internal/redact/*.go", "!$test"]
          allow: [lrolint/internal/source, lrolint/internal/tree, lrolint/internal/spec, lrolint/internal/lro, lrolint/internal/glob, lrolint/internal/traffic, lrolint/internal/lint, lrolint/internal/strict, lrolint/internal/redact, lrolint/internal/fix/patch]
          deny:
            - {pkg: lrolint, desc: only the engine joins the features}
        engine:
          files: ["**/internal/engine/*.go", "!$test"]
          deny:
            - {pkg: lrolint/internal/cli, desc: the engine knows no front end}
            - {pkg: lrolint/internal/lsp, desc: the engine knows no front end}
            - {pkg: lrolint/report, desc: the engine knows no front end}
        runner:
          files: ["**/internal/runner/*.go", "!$test"]
          deny:
            - {pkg: lrolint/internal/engine, desc: the runner only sends requests}
            - {pkg: lrolint/report, desc: the runner only sends requests}
            - {pkg: lrolint/rules, desc: the runner only sends requests}
        lsp:
          files: ["**/internal/lsp/*.go", "!$test"]
          deny:
            - {pkg: lrolint/internal/cli, desc: the front ends do not know each other}
            - {pkg: lrolint/internal/config, desc: the engine runs the pipeline}
            - {pkg: lrolint/internal/baseline, desc: the engine runs the pipeline}
            - {pkg: lrolint/rules, desc: the engine runs the pipeline}
            - {pkg: os, desc: "the engine reads, and nothing is written"}
        report:
          list-mode: lax
          files: ["**/report/*.go", "!$test"]
          allow: [lrolint/internal/source, lrolint/internal/tree, lrolint/internal/spec, lrolint/internal/lro, lrolint/internal/glob, lrolint/internal/traffic, lrolint/internal/lint, lrolint/internal/fix]
          deny:
            - {pkg: lrolint, desc: report shows what lint and fix return}
        rules:
          list-mode: lax
          files: ["**/rules/*.go", "**/rules/**/*.go", "!$test"]
          allow: [lrolint/internal/source, lrolint/internal/tree, lrolint/internal/spec, lrolint/internal/lro, lrolint/internal/glob, lrolint/internal/traffic, lrolint/internal/lint, lrolint/internal/convention, lrolint/rules]
          deny:
            - {pkg: lrolint, desc: rules see only the reader of convention files and what lies beneath it}
        no-io:
          files: ["**/internal/lint/*.go", "**/rules/*.go", "**/rules/**/*.go", "!$test"]
          deny:
            - {pkg: os, desc: lint and the rules do no I/O}
        test-support:
          files: ["$all", "!$test", "!**/internal/spectest/*.go"]
          deny:
            - {pkg: lrolint/internal/servicetest, desc: it is for tests}
            - {pkg: lrolint/internal/spectest, desc: it is for tests}

        # Each of these libraries has one importer.
        parser:
          files: ["$all", "!$test", "!**/internal/tree/*.go"]
          deny:
            - {pkg: github.com/pb33f, desc: only internal/tree parses}
        command-line:
          files: ["$all", "!**/internal/cli/*.go"]
          deny:
            - {pkg: github.com/spf13, desc: only internal/cli knows the command line}
        protocol:
          files: ["$all", "!$test", "!**/internal/lsp/*.go"]
          deny:
            - {pkg: go.lsp.dev, desc: only internal/lsp knows the protocol}
        colour:
          files: ["$all", "!**/report/*.go"]
          deny:
            - {pkg: github.com/fatih/color, desc: only report writes colour}
        one-yaml:
          files: ["$all"]
          deny:
            - {pkg: gopkg.in/yaml, desc: use the YAML package of libopenapi}
            - {pkg: go.yaml.in/yaml, desc: use the YAML package of libopenapi}
            - {pkg: github.com/goccy/go-yaml, desc: use the YAML package of libopenapi}
