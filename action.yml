name: Cupel
description: Check lockfiles, dependencies or an AI agent's setup for malware.
branding:
  icon: shield
  color: orange

inputs:
  command:
    description: check, audit, agents or scan.
    default: check
  path:
    description: The folder or lockfile, or for scan the target.
    default: .
  base:
    description: For check and audit, a git ref. Only what has been added or altered since then is reported.
    default: ""
  fail-on:
    description: The lowest risk that fails the step. By default that of cupel.yaml, or high.
    default: ""
  args:
    description: Further flags, separated by spaces, such as --strict.
    default: ""
  url:
    description: A running Cupel. Without it, one is started on the runner.
    default: ""
  api-key:
    description: A key for that service. check needs none.
    default: ""

outputs:
  exit-code:
    description: 0 nothing found and all checked, 1 found, 2 could not check everything.
    value: ${{ steps.cupel.outputs.exit-code }}
  sarif-file:
    description: The path of the SARIF report.
    value: ${{ steps.cupel.outputs.sarif-file }}
  markdown-file:
    description: The path of the Markdown report, which is also the job's summary.
    value: ${{ steps.cupel.outputs.markdown-file }}

runs:
  using: composite
  steps:
    - name: Build Cupel
      shell: bash
      run: node "$GITHUB_ACTION_PATH/scripts/setup.mjs"
    - name: Run Cupel
      id: cupel
      shell: bash
      # Inputs travel as variables, so that none is ever read as shell code.
      env:
        INPUT_COMMAND: ${{ inputs.command }}
        INPUT_PATH: ${{ inputs.path }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_URL: ${{ inputs.url }}
        INPUT_API_KEY: ${{ inputs.api-key }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action.sh"
