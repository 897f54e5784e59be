#!/bin/sh
# Writes .env beside compose.yaml, with a random value for each secret that the file requires.
# Values that are already there are kept.
set -eu
cd "$(dirname "$0")"
umask 077
touch .env
for name in $(grep -o '{[A-Z_]*:?' compose.yaml | tr -d '{:?' | sort -u); do
  # NATS reads a password that starts with a digit as a number.
  grep -q "^$name=" .env || echo "$name=s$(od -An -N24 -tx1 /dev/urandom | tr -d ' \n')" >>.env
done
