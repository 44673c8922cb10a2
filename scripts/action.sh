#!/usr/bin/env bash
# The body of action.yml.
set -euo pipefail

bin="$GITHUB_ACTION_PATH/dist/cupel.js"
reports=$(mktemp -d "$RUNNER_TEMP/cupel-XXXXXX")
export CUPEL_URL="${INPUT_URL:-${CUPEL_URL:-}}" CUPEL_API_KEY="${INPUT_API_KEY:-${CUPEL_API_KEY:-}}"

case "$INPUT_COMMAND" in
  check | audit | agents | scan) ;;
  *)
    echo "The command must be check, audit, agents or scan." >&2
    exit 2
    ;;
esac

# A client command installs nothing, so on a fresh runner `cupel up` obtains Postgres and Redis.
if [ -z "$CUPEL_URL" ]; then
  node "$bin" up >"$reports/up.log" 2>&1 &
  instance=$!
  trap 'kill "$instance" 2>/dev/null && wait "$instance"' EXIT
  until grep -Eqs '^Corpus: ([0-9]|not available)' "$reports/up.log"; do
    if ! kill -0 "$instance" 2>/dev/null; then
      cat "$reports/up.log" >&2
      exit 2
    fi
    sleep 1
  done
fi

read -ra flags <<<"${INPUT_ARGS//$'\n'/ }"
flags+=(--report "sarif=$reports/cupel.sarif" --report "markdown=$reports/cupel.md")
if [ -n "$INPUT_BASE" ]; then flags+=(--base "$INPUT_BASE"); fi
if [ -n "$INPUT_FAIL_ON" ]; then flags+=(--fail-on "$INPUT_FAIL_ON"); fi

status=0
node "$bin" "$INPUT_COMMAND" "${flags[@]}" -- "$INPUT_PATH" || status=$?

echo "exit-code=$status" >>"$GITHUB_OUTPUT"
if [ -f "$reports/cupel.md" ]; then
  cat "$reports/cupel.md" >>"$GITHUB_STEP_SUMMARY"
  printf '%s\n' "sarif-file=$reports/cupel.sarif" "markdown-file=$reports/cupel.md" >>"$GITHUB_OUTPUT"
fi
exit "$status"
