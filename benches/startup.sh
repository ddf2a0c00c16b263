#!/usr/bin/env bash
# From start to first prompt, beside BSD hangman, and on a list of ten times the words.
# Needs Debian's bsdgames, hyperfine and wamerican.
set -euo pipefail
cd "$(dirname "$0")/.."

source benches/support/set_up.sh

# The median time in milliseconds. With no input, each game prints its first prompt and ends.
median() {
    TERM=xterm hyperfine --shell=none --warmup 5 --runs "$1" --ignore-failure --style none \
        --export-csv "$work/times" "$2" 2>"$work/errors" || { cat "$work/errors" >&2 && return 1; }
    awk -F, 'NR == 2 { print $4 * 1000 }' "$work/times"
}

bsd=$(median 300 "/usr/games/hangman -d $dictionary")
small=$(median 300 "$hangman -d $dictionary")
large=$(median 30 "$hangman -d $work/tenfold")
awk -v bsd="$bsd" -v small="$small" -v small_bytes="$(wc -c <"$dictionary")" \
    -v large="$large" -v large_bytes="$(wc -c <"$work/tenfold")" 'BEGIN {
    printf "dictionary: %.1f ms = %.1f x BSD hangman (%.2f ms)\n", small, small / bsd, bsd
    printf "tenfold: %.0f ms = %.2f x the dictionary, byte for byte\n", large, large / large_bytes / (small / small_bytes)
}'
