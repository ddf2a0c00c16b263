#!/usr/bin/env bash
# Plays the full-screen game in tmux, and checks that it restores the terminal however it ends.
set -euo pipefail
cd "$(dirname "$0")/.."
# Set, so that Cargo's configuration cannot put the build elsewhere.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-target}
cargo build --locked --quiet -p hangman-tui
tui=$(realpath "$CARGO_TARGET_DIR/debug/hangman-tui")

work=$(mktemp -d)
export LC_ALL=C.UTF-8
terminal() { tmux -S "$work/socket" -f /dev/null "$@"; }
trap 'terminal kill-server; rm -rf "$work"' EXIT
printf 'word,clue\nAmélie 2,A film\n' >"$work/list"
cat >"$work/game" <<END
#!/bin/sh
echo \$\$ >pid
exec "$tui" -d list "\$@"
END
chmod +x "$work/game"

await() {
    for _ in {1..600}; do
        if terminal capture-pane -p | grep -F -- "$1"; then return; fi
        sleep 0.1
    done
    echo "the screen never showed: $1" >&2
    terminal capture-pane -p >&2
    return 1
}

# A zombie has exited too: bash may not collect a killed job until its next command.
await_exit() {
    local pid
    pid=$(cat "$work/pid")
    for _ in {1..300}; do
        if ! kill -0 "$pid" 2>/dev/null || [[ $(ps -o stat= -p "$pid") == Z* ]]; then return; fi
        sleep 0.1
    done
    echo "the game did not exit" >&2
    return 1
}

# Runs a command. Afterwards the shell says whether the terminal is as it was.
run() {
    terminal send-keys "clear; was=\$(stty -g); $1; [ \$was = \$(stty -g) ] && echo settings' 'restored; head -n 1 | cat -A | sed s/^/pasted:/" Enter
}

# Starts the game with these variables.
start() {
    run "env $* ./game"
    await 'Press a letter.'
}

assert_restored() {
    await 'settings restored'
    [[ $(terminal display-message -p '#{alternate_on} #{cursor_flag}') == '0 1' ]]
    # With bracketed paste still on, `cat` would be sent codes around this.
    paste $'plain\n'
    await 'pasted:plain$'
}

paste() {
    terminal set-buffer "$1"
    terminal paste-buffer -p
}

colours() {
    terminal capture-pane -p -e | grep -cE $'\e\\[([0-9]+;)*3[0-8]' || true
}

terminal new-session -d -x 80 -y 24 -c "$work" 'bash --norc'

start NO_COLOR=
terminal send-keys C-M-q M-w
terminal send-keys -l 'éz?'
await 'A _ É _ _ E   2'
(($(colours) > 0))
terminal resize-window -x 50 -y 10
await 'Make the window'
terminal send-keys q x Escape
await 'Quit all the same?'
terminal send-keys n
await 'Make the window'
terminal resize-window -x 80 -y 24
await 'Lives 6'
paste 'a whole sentence'
await 'A paste is no guess.'
terminal send-keys Enter yak C-u amelix C-h
paste e
terminal send-keys C-j
await 'You win! It was AMÉLIE 2'
terminal send-keys 2 'ice cream' Enter
await 'It was ICE CREAM'
terminal send-keys 1 'Harry Poter' Tab
await '> Harry Poter'
terminal send-keys BSpace BSpace ter Enter 'Harry Potter is a wizard' Enter
await 'Clue: ____ is a wizard'
terminal send-keys ! y Space
await 'The list is done.'
terminal send-keys Space ! y Space
await 'Enter play the missed words'
terminal send-keys Escape
await 'You won 1 and lost 1.'
await "On a friend's secrets, you won 0 and lost 1."
await 'AMÉLIE 2 - A film'
assert_restored

start NO_COLOR=1
terminal send-keys z
await '-Z-'
(($(colours) == 0))
terminal send-keys C-c
assert_restored

for signal in TERM INT HUP; do
    start
    kill -s "$signal" "$(cat "$work/pid")"
    assert_restored
done

# Ctrl-Z stops the game and the script that started it. It waits in the background, and `fg` redraws it.
run "sh -c './game; true'"
await 'Press a letter.'
terminal send-keys z C-z
await 'Stopped'
assert_restored
terminal send-keys 'bg; sleep 1; jobs' Enter
await 'Running'
run fg
await 'Clue: A film'
await 'Lives 6'
paste 'a whole sentence'
await 'A paste is no guess.'
terminal send-keys C-c
assert_restored

# SIGTSTP from outside does the same, and the round goes on after it.
run "sh -c './game; true'"
await 'Press a letter.'
kill -s TSTP "$(cat "$work/pid")"
assert_restored
run fg
await 'Press a letter.'
terminal send-keys z
await 'Lives 6'
terminal send-keys C-c
assert_restored

# Brings a game back that was stopped with no chance to give the terminal back, and plays on.
assert_fg_takes_the_terminal_back() {
    run fg
    await 'Lives 7'
    terminal send-keys z
    await 'Lives 6'
    paste 'a whole sentence'
    await 'A paste is no guess.'
    terminal send-keys C-c
    assert_restored
}

for signal in STOP TTIN TTOU; do
    start
    kill -s "$signal" "$(cat "$work/pid")"
    await 'settings restored'
    terminal send-keys C-d
    assert_fg_takes_the_terminal_back
done

# After `bg` it waits, and leaves what is typed to the shell.
start
kill -s STOP "$(cat "$work/pid")"
await 'settings restored'
terminal send-keys C-d 'bg; sleep 1; jobs' Enter
await 'Running'
assert_fg_takes_the_terminal_back

# If only its script is stopped, the game runs on until it reads the shell's input. That stops it in mid-read.
run "sh -c './game; true'"
await 'Press a letter.'
kill -s STOP $(($(ps -o ppid= -p "$(cat "$work/pid")")))
await 'settings restored'
terminal send-keys C-d "clear; sleep 1; ps -o stat= -p \$(cat pid) | sed s/^/state:/" Enter Enter
await 'state:T'
assert_fg_takes_the_terminal_back

# A suspended game can be killed.
start
terminal send-keys C-z
assert_restored
terminal send-keys 'kill %%' Enter
await_exit

# So can one that was stopped with no chance to give the terminal back.
start
kill -s STOP "$(cat "$work/pid")"
await 'settings restored'
terminal send-keys C-d 'kill %%' Enter
await_exit
run true
assert_restored

# A game that is started in the background leaves the terminal alone, until it is killed or `fg` comes.
start_in_the_background() {
    run './game & sleep 1'
    assert_restored
}
start_in_the_background
terminal send-keys 'kill %%' Enter
await_exit
start_in_the_background
run fg
await 'Press a letter.'
terminal send-keys C-c
assert_restored

# With no shell to start it again, Ctrl-Z does not stop the game. If it did, tmux would send SIGCONT.
terminal respawn-pane -k "sh -c 'trap \"touch woken\" CONT; ./game --picture snowman; exec bash --norc'"
await '( ^,^ )'
terminal send-keys C-z z
await '( o,o )'
terminal send-keys C-c
await 'bash-'
[[ ! -e $work/woken ]]

# A list from a pipe can be read only once, and still gets its first screen.
run "$tui -d <(printf 'ox\\n1984\\n2001\\n')"
await 'line 3, "2001"'
terminal send-keys z
await 'Lives 7'
terminal send-keys Escape
assert_restored

# When its terminal is closed, the game must end and not linger.
start
terminal respawn-pane -k 'bash --norc'
await_exit

{ "$tui" </dev/null 2>&1 || echo "status $?"; } | grep -z 'needs a terminal.*status 1'

# `--check` needs no terminal, finds words.txt, and ends quietly when its reader does.
cd "$work"
cp list words.txt
"$tui" --check </dev/null | grep -F 'AMÉLIE 2    Clue: A film'
{ "$tui" --check -c easy 2>&1 || true; } | grep -F 'start the game in an empty folder'
mkdir empty
(cd empty && "$tui" --check -c easy) | grep -F 'Chosen: easy'
for flag in --words=/dev/null --words=missing --category=birds; do
    { "$tui" --check "$flag" 2>&1 || echo "status $?"; } | grep -x 'status 1'
done
seq -f 'Room %g B' 20000 | "$tui" --check -d /dev/stdin | head -n 1
