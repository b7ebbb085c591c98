#!/usr/bin/env bash
# Every relative link, anchor and source path that the manual names must exist, and so must
# every page that the code names.
set -euo pipefail

prose_of() { awk '/^```/ { in_code = !in_code; next } !in_code' "$1"; }

# Lower case, with no punctuation, and with hyphens for spaces.
anchors_of() {
    prose_of "$1" | sed -nE '/^#+ /{s/^#+ //; s/[^[:alnum:] _-]//g; s/ /-/g; p;}' |
        tr '[:upper:]' '[:lower:]'
}

link_faults() {
    local page=$1 link path target
    while read -r link; do
        path=${link%%#*}
        target=$(dirname "$page")/${path:-${page##*/}}
        if [[ ! -e $target ]]; then
            echo "$page: $link leads to no file"
        elif [[ $link == *\#* ]] && ! grep -qxF -- "${link#*#}" <(anchors_of "$target"); then
            echo "$page: $link leads to no heading"
        fi
    done < <(prose_of "$page" | grep -oE '\]\([^):]+\)' | sed -E 's/^..|.$//g')
}

# A page may leave out a path's first folders. A name in capitals, such as NAME.c, is a placeholder.
path_faults() {
    local page=$1 tree=$2 path
    local from_root='(src|include|tests|assets|ports|cmake|examples|docs)/[a-z0-9_./-]*'
    local source_file='[a-z0-9_/]+\.[ch]'
    while read -r path; do
        [[ $path == shove.[ch] || $tree == *"/${path%/}"$'\n'* ]] ||
            echo "$page: $path is not in the tree"
    done < <(prose_of "$page" | grep -oE "\`($from_root|$source_file)\`" | tr -d '`')
}

faults_in() {
    local page tree
    tree=$(find . \( -name .git -o -path './build*' \) -prune -o -print)$'\n'
    for page; do
        link_faults "$page"
        path_faults "$page" "$tree"
    done
}

notices() {
    local folder found
    folder=$(mktemp -d)
    printf '# A title\n%s\n' "$1" >"$folder/page.md"
    found=$(cd "$folder" && faults_in page.md)
    rm -r "$folder"
    [[ -n $found ]] || { echo "the check missed $1" && exit 1; }
}
notices '[a](other.md)'
notices '![a](images/a.png)'
notices '[a](#another-title)'
notices '[a](page.md#title)'
notices "\`src/world\`"
notices "\`push/plan.c\`"

missing_pages() {
    local file page
    while IFS=: read -r file page; do
        [[ -e $page ]] || echo "$file: $page does not exist"
    done < <(grep -rIoE 'docs/[a-z-]+\.md' dev assets cmake examples include packaging ports src tests)
}

faults=$(faults_in ./*.md docs/*.md && missing_pages)
echo "${faults:-the manual names only what exists}"
[[ -z $faults ]]
