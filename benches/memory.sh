#!/usr/bin/env bash
# The peak resident memory of `hangman -d`, on dictionaries and on the worst files of the largest size.
# It fails if one takes more than it may. Needs Debian's time and wamerican.
set -euo pipefail
cd "$(dirname "$0")/.."

source benches/support/set_up.sh

# Reads a list from standard input, with the address space capped at 2 GiB. The game must end with
# the given status, within the given multiple of the list's size plus 5 MB. Further arguments are flags.
check() {
    local name=$1 wanted=$2 times=$3 status=0 size peak
    cat >"$work/list"
    (ulimit -v $((2 << 20)) && /usr/bin/time --quiet --format %M --output "$work/peak" \
        "$hangman" -d "$work/list" "${@:4}" </dev/null >/dev/null 2>&1) || status=$?
    size=$(wc -c <"$work/list") peak=$(($(cat "$work/peak") * 1024))
    echo "$name: $((size / 1000)) kB of text, $((peak / 1000)) kB at the peak, status $status"
    ((status == wanted && peak <= times * size + 5000000))
}

# Nearly 64 MiB of a format, with %s as each of the shortest texts that differ and are no Word, so
# that each takes heap of its own.
fill() {
    awk -v format="$1" 'BEGIN {
        for (n = 0; size < 67000000; n++) {
            entry = "1"
            for (rest = n; rest > 0 || entry == "1"; rest = int(rest / 26)) entry = entry sprintf("%c", 97 + rest % 26)
            row = sprintf(format, entry)
            size += length(row)
            printf "%s", row
        }
    }'
}

check dictionary 0 10 <"$dictionary"
check tenfold 0 10 <"$work/tenfold"
{ echo word,clue && fill '%s,x\n'; } | check table 0 15
# The second row leaves a gap in the level that is played, so its phrases have to be copied.
{ printf 'word,category,level\na,x,y\nb,x,z\n' && fill '%s,x,y\n'; } | check 'table with categories' 0 15 -c y
# So does the one entry of the second column here.
{ printf 'x:,y:\na\n,b\n' && fill '%s\n'; } | check 'category columns' 0 15 -c x
# A no-break space makes the reader copy the text, and a backslash its line.
{ printf 'Our\xc2\xa0Words\n\nx\\-ray\n' && fill '%s\n'; } | check page 0 15
fill '\n**X**\n%s\n' | check 'page of headings' 0 15
{ printf 'x\\-ray,' && fill '%s,'; } | check 'one line' 0 15
{ fill '%s' && echo : && head -n 200 "$dictionary"; } | check 'one long heading' 0 15
fill '%s|x\n' | check pairs 0 15
{ echo '[' && fill '"%s",' && echo 'null]'; } | check 'JSON array' 0 15
{ echo '{' && fill '"%s":"x",' && echo '"":0}'; } | check 'JSON object' 0 15
head -c 67000000 /dev/zero | tr '\0' '[' | check 'nested arrays' 1 15
fill '{"%s":' | check 'nested objects' 1 15
