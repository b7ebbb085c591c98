# shellcheck shell=bash
# What the tests that edit and save share. Source it after window.sh.
#
#   holds FILE FILTER, expect FILE FILTER   tries a jq filter once, or waits for it
#   write_bare_room FILE, add_a_capsule, capsule_is_in FILE   the smallest edit, and its check

holds() { [[ -s $1 ]] && jq -e "$2" "$1" >/dev/null; }
expect() { wait_for "$2 in $1" holds "$@"; }

write_bare_room() {
    echo '{"player": {"shape": "box", "size": [40, 40], "position": [-300, 0]},
           "objects": [{"mode": "wall", "shape": "box", "size": [924, 0], "position": [0, 200]}]}' >"$1"
}

# The title that help gives shows that the events before it have been taken.
add_a_capsule() {
    press F2
    wait_for "the editor" title_has Editor
    press 4
    click 510 300
    press F1
    wait_for "the help" title_has Help
}

capsule_is_in() {
    holds "$1" '.objects[1].shape == "capsule"' || fail "the edit is not in $1"
    rm "$1"
}
