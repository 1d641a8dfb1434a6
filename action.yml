name: gitclaims
description: Stop a pull request that changes a pinned claim without approval.
inputs:
  base:
    description: The revision to judge against. By default, the pull request's target, or what a push replaced.
    default: ""
  strict:
    description: Also count the findings that the base already had.
    default: "false"
  sarif:
    description: A file to write the findings to as SARIF.
    default: ""
outputs:
  verdict:
    description: pass, review, fail, or error if nothing could be checked.
    value: ${{ steps.check.outputs.verdict }}
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v5
      with:
        python-version: "3.12"
        update-environment: false
    - id: install
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/gitclaims"
        for folder in bin Scripts; do
          if [ -d "$RUNNER_TEMP/gitclaims/$folder" ]; then programs="$RUNNER_TEMP/gitclaims/$folder"; fi
        done
        "$programs/python" -P -m pip install --quiet "$GITHUB_ACTION_PATH"
        echo "program=$programs/gitclaims" >> "$GITHUB_OUTPUT"
        echo "version=$("$programs/gitclaims" --version | awk '{print $NF}')" >> "$GITHUB_OUTPUT"
    # Only the downloaded weights: a cache that a pull request can write must hold no verdicts.
    - id: model
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/gitclaims-model
        key: gitclaims-model-${{ steps.install.outputs.version }}
    - if: steps.model.outputs.cache-hit != 'true'
      shell: bash
      env:
        PROGRAM: ${{ steps.install.outputs.program }}
        HF_HOME: ${{ runner.temp }}/gitclaims-model
      run: '"$PROGRAM" doctor --download'
    - if: steps.model.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/gitclaims-model
        key: gitclaims-model-${{ steps.install.outputs.version }}
    - id: check
      shell: bash
      env:
        PROGRAM: ${{ steps.install.outputs.program }}
        HF_HOME: ${{ runner.temp }}/gitclaims-model
        BASE: ${{ inputs.base || github.event.pull_request.base.sha || github.event.merge_group.base_sha || github.event.before }}
        DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
        STRICT: ${{ inputs.strict }}
        SARIF: ${{ inputs.sarif }}
      run: |
        # The first push of a branch replaces nothing, which GitHub writes as zeros.
        if [ -z "${BASE//0/}" ]; then BASE="origin/$DEFAULT_BRANCH"; fi
        check=("$PROGRAM" check --base "$BASE")
        if [ "$STRICT" = true ]; then check+=(--strict); fi
        code=0
        "${check[@]}" --format github || code=$?
        verdicts=(pass fail error review)
        echo "verdict=${verdicts[code]:-error}" >> "$GITHUB_OUTPUT"
        if [ "${verdicts[code]:-error}" != error ]; then
          "${check[@]}" --format markdown >> "$GITHUB_STEP_SUMMARY" || true
          if [ -n "$SARIF" ]; then "${check[@]}" --format sarif > "$SARIF" || true; fi
        fi
        exit "$code"
