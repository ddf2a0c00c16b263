#!/usr/bin/env bash
# Builds the engine into pkg/, where the page looks for it.
set -euo pipefail
cd "$(dirname "$0")"
cargo build --release --locked --target wasm32-unknown-unknown
wasm-bindgen --target web --out-dir pkg "${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/release/hangman_web.wasm"
