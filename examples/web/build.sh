#!/usr/bin/env bash
# Builds the engine into pkg/, where the page looks for it.
set -euo pipefail
cd "$(dirname "$0")"
# Set, so that Cargo's configuration cannot put the build elsewhere.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-target}
cargo build --release --locked --target wasm32-unknown-unknown
# The names of the functions serve only a debugger, and would add 4 kB to the download.
wasm-bindgen --target web --remove-name-section --out-dir pkg \
    "$CARGO_TARGET_DIR/wasm32-unknown-unknown/release/hangman_web.wasm"
