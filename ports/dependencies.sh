#!/usr/bin/env bash
# Usage: ports/dependencies.sh TOOLCHAIN.cmake
#
# Builds SDL2, SDL2_ttf, FreeType and jansson as static libraries for another system, from Debian's
# sources, and prints the folder that holds them and stb's headers. It needs dpkg-dev, cmake, make and
# the game's own -dev packages. To build the game against FOLDER, give CMake the same toolchain and
# -DCMAKE_FIND_ROOT_PATH=FOLDER -DCMAKE_PREFIX_PATH=FOLDER, with PKG_CONFIG_LIBDIR=FOLDER/lib/pkgconfig
# in the environment. Their licences are in FOLDER/licences.
set -euo pipefail

here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
toolchain=$(realpath "${1:?name a CMake toolchain file}")
cache=${XDG_CACHE_HOME:-$HOME/.cache}/shove

# The sources come from wherever this machine gets Debian's packages.
list_source_archives() {
    # shellcheck disable=SC2016 # apt fills these in
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        --no-release-info 'Created-By: Packages' | sort -u
}

fetch_sources() {
    mkdir -p apt/lists/partial apt/parts
    list_source_archives >apt/sources.list
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/apt/sources.list"
        -o "Dir::Etc::SourceParts=$PWD/apt/parts" -o "Dir::State::Lists=$PWD/apt/lists"
        -o "Dir::Cache=$PWD/apt" -o "APT::Sandbox::User=$(id -un)")
    # An archive that is not Debian's may have no sources, and is not needed.
    "${apt[@]}" update || true
    "${apt[@]}" source --download-only libsdl2 libsdl2-ttf freetype jansson
    for description in *.dsc; do
        dpkg-source --no-check --extract "$description" "${description%%_*}"
    done
}

# install_project SOURCES [CMAKE OPTION...]
install_project() {
    local folder
    folder=build-$(basename "$1")
    cmake -S "$1" -B "$folder" --toolchain "$toolchain" -DCMAKE_BUILD_TYPE=MinSizeRel \
        -DCMAKE_INSTALL_PREFIX="$PWD/prefix" -DCMAKE_INSTALL_LIBDIR=lib "${@:2}"
    cmake --build "$folder" --target install --parallel "$(getconf _NPROCESSORS_ONLN)"
}

build_all() {
    fetch_sources
    local unused=(AUDIO HAPTIC HIDAPI POWER SENSOR MISC VULKAN OFFSCREEN SHARED TEST CCACHE)
    unused=("${unused[@]/#/-DSDL_}")
    install_project libsdl2 "${unused[@]/%/=OFF}"
    install_project "$here/dependencies" -DSOURCES="$PWD"
}

key=$({
    apt-cache show --no-all-versions libsdl2-dev libsdl2-ttf-dev libfreetype6 libjansson-dev \
        libstb-dev | grep '^Version:'
    cat "${BASH_SOURCE[0]}" "$here"/dependencies/* "$toolchain"
} | sha256sum | cut -c 1-12)
prefix=$cache/dependencies-$(basename "$toolchain" .cmake)-$key

mkdir -p "$cache"
exec {lock}>"$prefix.lock"
flock "$lock"
if [[ ! -d $prefix ]]; then
    echo "building the dependencies in $prefix; this takes a few minutes, once" >&2
    work=$(mktemp -d "$cache/building-XXXXXX")
    trap '(($? == 0)) || tail -n 40 "$work/log" >&2; rm -rf "$work"' EXIT
    (
        cd "$work"
        build_all
    ) >"$work/log" 2>&1
    mv "$work/prefix" "$prefix"
fi
echo "$prefix"
