# shellcheck shell=bash
# Compares what `shove` prints with what a release printed. Source it as e2e/window.sh, which it
# brings in.
# shellcheck source=../e2e/window.sh
source "$(dirname "$0")/../e2e/window.sh"

# Release 1.0.0 wrote these files, and 1.1.0 those in the folder 1.1. Never edit them.
# shellcheck disable=SC2034 # used by the scripts that source this one
files=$(realpath "$(dirname "$0")/files")
cd "$work"

# exits STATUS ARGUMENT... runs shove, and leaves its output in `out` and its messages in `err`.
exits() {
    local status=0
    command="shove ${*:2}"
    "$shove" "${@:2}" >out 2>err || status=$?
    [[ $status == "$1" ]] || fail "$command exited with $status, not $1: $(<err)"
}

# Succeeds with no warning.
succeeds() {
    exits 0 "$@"
    [[ ! -s err ]] || fail "$command warned: $(<err)"
}

# refuses STATUS WORDS ARGUMENT... prints nothing but a message that holds the words.
refuses() {
    exits "$1" "${@:3}"
    [[ ! -s out ]] || fail "$command printed: $(<out)"
    grep -qF -- "$2" err || fail "$command does not say '$2': $(<err)"
}

prints() { grep -qE -- "$1" out || fail "$command does not print $1: $(<out)"; }

same_json() { jq -es 'length == 2 and .[0] == .[1]' "$1" "$2" >/dev/null 2>&1; }

# Whether Ctrl+C in the window copies what a file holds.
copies() {
    press ctrl+c
    xclip -o -selection clipboard >copied.json 2>/dev/null && same_json copied.json "$1"
}

satisfies() { jq -es "$1" out >/dev/null || fail "$command does not satisfy $1: $(<out)"; }

# gives VALUES holds the output to a jq list of values. An object may have gained fields, and a
# number may differ by rounding.
gives() {
    # shellcheck disable=SC2016 # these are jq's variables
    satisfies 'def keeps($old):
        type == ($old | type) and
        if type == "number" then (. - $old | fabs) <= 1e-7
        elif type == "object" or type == "array" then
            (type == "object" or length == ($old | length)) and
            (. as $new | all($old | keys[]; . as $key | $new | has($key) and (.[$key] | keeps($old[$key]))))
        else . == $old end;
        keeps(['"$1"'])'
}
