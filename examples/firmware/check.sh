#!/usr/bin/env bash
# Boots the firmware in QEMU, plays it beside the terminal game, and holds it to its sizes.
# Its argument is the path of the `hangman` command.
set -euo pipefail
hangman=$(realpath "$1")
cd "$(dirname "$0")"

# Set, so that Cargo's configuration cannot put the build elsewhere.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-target}
built=$CARGO_TARGET_DIR/thumbv7m-none-eabi/release
work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$work"' EXIT

at_most() {
    echo "$1: $2 bytes, of at most $3"
    (($2 > 0 && $2 <= $3))
}

flash() {
    size "$built/$1" | awk 'NR == 2 { print $1 + $2 }'
}

has_size() {
    [[ -f $2 && $(wc -c <"$2") == "$1" ]]
}

await() {
    for _ in {1..300}; do
        if "$@"; then return; fi
        sleep 0.1
    done
    echo "gave up waiting for: $*" >&2
    cat "$work/screen" >&2
    return 1
}

cargo build --release --locked --features engine
with_engine=$(flash footprint)
cargo build --release --locked
at_most "flash, the engine alone" $((with_engine - $(flash footprint))) 2560
at_most "flash, the whole game" "$(flash hangman-firmware)" 49152

# A game that is lost, with a hint and bad input on the way, and then one that is won.
lost=('?' 7 "$(printf 'x%.0s' {1..100})" e z z z z z z z z)
secret=$(printf '%s\n' "${lost[@]}" y z z z z z z z z | "$hangman" --seed 42 | sed -n 's/^The word was \(.*\)\.$/\1/p' | tail -n 1)
lines=("${lost[@]}" y "$secret")

mkfifo "$work/keys" "$work/monitor.in"
touch "$work/monitor.out"
timeout 60 qemu-system-arm -M lm3s6965evb -display none -monitor "pipe:$work/monitor" -serial stdio \
    -semihosting-config enable=on,target=native -kernel "$built/hangman-firmware" <"$work/keys" >"$work/screen" &
exec 3>"$work/keys"
printf 'x\n43\b2\r\n' >&3
printf '%s\r' "${lines[@]}" >&3
await grep -q -z 'YOU WIN.*Play again' "$work/screen"

# At reset the free RAM was filled with 0xCC. What still is, the stack has never reached.
echo "pmemsave 0x20000000 2048 \"$work/ram\"" >"$work/monitor.in"
await has_size 2048 "$work/ram"
untouched=$(od -v -An -w4 -tx4 "$work/ram" | awk '!/cccccccc/ && n { past = 1 } /cccccccc/ && !past { n++ } END { print n * 4 }')
# QEMU plays even with the UART off, as a chip would not, so its control register is read too.
echo "pmemsave 0x4000c030 4 \"$work/control\"" >"$work/monitor.in"
await has_size 4 "$work/control"
od -An -tx4 "$work/control" | grep 00000301
printf '\004' >&3
wait $!
at_most "RAM, with the stack" $((2048 - untouched)) 2044

# The screen must be the terminal game's, with each typed line echoed after its prompt.
{
    printf 'Seed (a number, or Enter for any): x\nA seed is a whole number below 2^64.\n'
    printf 'Seed (a number, or Enter for any): 43\b \b2\n'
    printf '%s\n' "${lines[@]}" | "$hangman" --seed 42 |
        awk -v typed="${lines[*]}" 'BEGIN { split(typed, line) } / $/ && ++n in line { $0 = $0 line[n] "\n" } 1'
} | sed 's/$/\r/' | diff - "$work/screen"
grep 'You won 1 game and lost 1 game' "$work/screen"
