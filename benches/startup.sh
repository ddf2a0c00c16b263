#!/usr/bin/env bash
# From start to first prompt, beside BSD hangman, and the peak memory of the whole process.
# Needs Debian's bsdgames, hyperfine, time and wamerican.
set -euo pipefail
cd "$(dirname "$0")/.."

dictionary=/usr/share/dict/american-english
hangman=${CARGO_TARGET_DIR:-target}/release/hangman
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cargo build --release --quiet

# With no input, each game prints its first prompt and ends.
TERM=xterm hyperfine --shell=none --warmup 20 --runs 300 --ignore-failure --style none \
    --export-csv "$work/times" "/usr/games/hangman -d $dictionary" "$hangman -d $dictionary" 2>/dev/null
awk -F, 'NR == 2 { bsd = $4 }
    NR == 3 { printf "first prompt, by medians: %.2f ms = %.1f x BSD hangman (%.2f ms)\n", $4 * 1000, $4 / bsd, bsd * 1000 }' "$work/times"

for prefix in {a..j}; do sed "s/^/${prefix}q/" "$dictionary"; done >"$work/tenfold"
for list in "$dictionary" "$work/tenfold"; do
    /usr/bin/time --format %M --output "$work/peak" "$hangman" -d "$list" </dev/null >/dev/null 2>&1
    echo "${list##*/}: $(($(wc -c <"$list") / 1000)) kB of text, $(($(cat "$work/peak") * 1024 / 1000)) kB resident at the peak"
done
