# The install gate's policy, which it reads again when it changes. See docs/gate.md.
fail-on: high
