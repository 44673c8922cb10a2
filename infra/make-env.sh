#!/bin/sh
# Prints a new password for each store and role: infra/make-env.sh > .env
for name in OWNER GATEWAY GATE ANALYZER SIGNER SYNC REDIS METRICS; do
  echo "${name}_SECRET=$(od -An -N24 -tx1 /dev/urandom | tr -d ' \n')"
done
