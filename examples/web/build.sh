#!/usr/bin/env bash
# Builds the engine into pkg/, where the page looks for it.
set -euo pipefail
cd "$(dirname "$0")"
# Set, so that Cargo's configuration cannot put the build elsewhere.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-target}
cargo build --release --locked --target wasm32-unknown-unknown
wasm-bindgen --target web --out-dir pkg "$CARGO_TARGET_DIR/wasm32-unknown-unknown/release/hangman_web.wasm"
