name: lrolint
description: Hold an HTTP API to one contract for long-running operations

inputs:
  paths:
    description: Files, folders or globs, one on each line. By default the config's specs, or else the working folder.
    default: ""
  working-directory:
    description: The folder to run in.
    default: .
  config:
    description: The config file, if not the nearest .lrolint.yaml.
    default: ""
  baseline:
    description: The baseline, if not the config's or the nearest .lrolint-baseline.json.
    default: ""
  convention:
    description: ipa-132 or operation-location, if not the config's.
    default: ""
  fail-on:
    description: error, warning or never, if not the config's.
    default: ""
  url:
    description: The URL of a live service. With it, the action runs "lrolint test" on the one spec in paths, and its requests are real.
    default: ""
  headers:
    description: With url, the headers for every request, such as the credential, one on each line.
    default: ""
  stranger:
    description: With url, the headers of someone who is logged in and has no right to the resources, one on each line.
    default: ""
  params:
    description: With url, parameters as NAME=VALUE, one on each line.
    default: ""
  timeout:
    description: With url, the limit for the run, such as 20m.
    default: ""
  upload-sarif:
    description: Whether to upload to code scanning, which needs security-events write, and in a private repository actions read.
    default: "false"
  category:
    description: The category of the upload. Give each use of this action its own.
    default: lrolint

outputs:
  exit-status:
    description: 0 for a pass, 1 for findings, 2 if something could not be checked.
    value: ${{ steps.lint.outputs.exit-status }}
  sarif-file:
    description: The path of the SARIF report, if one was written.
    value: ${{ steps.lint.outputs.sarif-file }}

runs:
  using: composite
  steps:
    # setup-go changes the Go of the caller's later steps. So the build uses a Go that
    # the runner has, which fetches a newer toolchain by itself if go.mod needs one.
    - id: find-go
      shell: bash
      run: |
        unset GOROOT GOFLAGS
        for go in "$(command -v go || true)" "$RUNNER_TOOL_CACHE"/go/*/*/bin/go; do
          if GOTOOLCHAIN=auto GOWORK=off GO111MODULE=on "$go" list -C "$GITHUB_ACTION_PATH" -m toolchain >/dev/null 2>&1; then
            echo "go=$go" >>"$GITHUB_OUTPUT"
            break
          fi
        done

    - if: steps.find-go.outputs.go == ''
      uses: actions/setup-go@v7
      with:
        go-version-file: ${{ github.action_path }}/go.mod
        cache: false

    # The job's settings are for the caller's own builds, which may be for another system.
    - id: build
      shell: bash
      env:
        GO: ${{ steps.find-go.outputs.go || 'go' }}
        GOTOOLCHAIN: auto
        GOWORK: "off"
        GO111MODULE: "on"
        GOFLAGS: -mod=readonly
        CGO_ENABLED: "0"
      run: |
        unset GOROOT GOOS GOARCH GOAMD64 GOARM64 GOEXPERIMENT
        GOOS=$("$GO" env GOHOSTOS) GOARCH=$("$GO" env GOHOSTARCH) \
          "$GO" build -C "$GITHUB_ACTION_PATH" -trimpath -o "$RUNNER_TEMP/lrolint-bin/" .
        echo "$RUNNER_TEMP/lrolint-bin" >>"$GITHUB_PATH"

    # This step only records the status, so that the upload follows a failed lint too.
    - id: lint
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        PATHS: ${{ inputs.paths }}
        CONFIG: ${{ inputs.config }}
        BASELINE: ${{ inputs.baseline }}
        CONVENTION: ${{ inputs.convention }}
        FAIL_ON: ${{ inputs.fail-on }}
        URL: ${{ inputs.url }}
        HEADERS: ${{ inputs.headers }}
        STRANGER: ${{ inputs.stranger }}
        PARAMS: ${{ inputs.params }}
        TIMEOUT: ${{ inputs.timeout }}
      run: |
        reports=$(mktemp -d "$RUNNER_TEMP/lrolint.XXXXXX")
        arguments=(
          --format github --also "sarif=$reports/lrolint.sarif" --also "markdown=$reports/summary.md"
          ${CONFIG:+"--config=$CONFIG"} ${BASELINE:+"--baseline=$BASELINE"}
          ${CONVENTION:+"--convention=$CONVENTION"} ${FAIL_ON:+"--fail-on=$FAIL_ON"} --
        )
        while read -r path; do
          if [ -n "$path" ]; then arguments+=("$path"); fi
        done <<<"$PATHS"

        status=0
        if [ -z "$URL$HEADERS$STRANGER$PARAMS$TIMEOUT" ]; then
          lrolint lint "${arguments[@]}" || status=$?
        else
          # Credentials go in files, since other users can read a command line.
          printf '%s\n' "$HEADERS" >"$reports/headers"
          printf '%s\n' "$STRANGER" >"$reports/stranger"
          service=("--url=$URL" "--header=@$reports/headers" "--stranger=@$reports/stranger" ${TIMEOUT:+"--timeout=$TIMEOUT"})
          while read -r param; do
            if [ -n "$param" ]; then service+=("--param=$param"); fi
          done <<<"$PARAMS"
          # A cancelled job signals only this shell, and lrolint has to clean up.
          lrolint test "${service[@]}" "${arguments[@]}" &
          trap 'trap "" INT TERM; kill -TERM $! || true' INT TERM
          wait $! || wait $! || status=$?
          rm "$reports/headers" "$reports/stranger"
        fi
        echo "exit-status=$status" >>"$GITHUB_OUTPUT"
        # A mistake in the inputs leaves no report.
        if [ -s "$reports/summary.md" ]; then
          cat "$reports/summary.md" >>"$GITHUB_STEP_SUMMARY"
          echo "sarif-file=$reports/lrolint.sarif" >>"$GITHUB_OUTPUT"
        fi

    - if: inputs.upload-sarif == 'true' && steps.lint.outputs.sarif-file != ''
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ steps.lint.outputs.sarif-file }}
        category: ${{ inputs.category }}

    - id: verdict
      shell: bash
      env:
        STATUS: ${{ steps.lint.outputs.exit-status }}
      run: exit "$STATUS"
