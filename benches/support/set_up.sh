# shellcheck shell=bash
# Builds the game, and makes a folder to work in that holds the dictionary under ten prefixes.
# The scripts that measure the whole command source this from the top of the repository.

dictionary=/usr/share/dict/american-english
# Set, so that Cargo's configuration cannot put the build elsewhere.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-target}
# shellcheck disable=SC2034 # The scripts that source this use it.
hangman=$CARGO_TARGET_DIR/release/hangman
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cargo build --release --quiet
for prefix in {a..j}; do sed "s/^/${prefix}q/" "$dictionary"; done >"$work/tenfold"
