#!/usr/bin/env bash
# The peak resident memory of `hangman -d`, on dictionaries, on hard files of the largest size, and on the
# worst file at many sizes.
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

# Nearly 64 MiB of a format, with %s as each of many very short texts that differ and are no Word, so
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

# The shortest lines that differ, are no Word, and have the two letters that `-m 2` keeps.
shortest() {
    awk 'function write(start, letters, left,    place, more) {
        for (place = 1; place <= length(alphabet) && size < 67000000; place++) {
            more = letters + (place <= 26)
            if (left > 1) {
                if (more + left > 2) write(start substr(alphabet, place, 1), more, left - 1)
            } else if (more >= 2 && more <= length(start)) {
                print start substr(alphabet, place, 1)
                size += length(start) + 2
            }
        }
    }
    BEGIN {
        alphabet = "abcdefghijklmnopqrstuvwxyz0123456789!?.()&$%+@~^=/<>{}|"
        for (len = 3; size < 67000000; len++) write("", 0, len)
    }'
}

# The worst: each entry has heap of its own, and is copied once for its category and once for its length.
# The tables grow by doubling, so the share changes with the size.
{ printf 'x:,y\xc2\xa0z:\na\n,b\n' && shortest; } >"$work/worst"
for kilobytes in 100 300 1000 1500 2300 3000 4600 6000 9200 13000 18400 27000 36800 50000 67000; do
    head -c "${kilobytes}000" "$work/worst" | check 'the worst' 0 30 -c x -m 2
done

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
