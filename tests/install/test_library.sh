#!/usr/bin/env bash
# Installs libshove alone, static and shared, and builds the manual's examples against it.
source "$(dirname "$0")/common.sh"

install_library() {
    copy_sources source
    cmake -S source -B source/build -DSHOVE_GAME=OFF -DBUILD_SHARED_LIBS="$1" \
        -DCMAKE_INSTALL_LIBDIR=lib "${no_dependencies[@]}"
    cmake --build source/build
    cmake --install source/build --prefix "$prefix"
    rm -r source
}

check_find_package() {
    write_project "project-$kind" find_package
    cmake -S "project-$kind" -B "project-$kind/build" -DCMAKE_PREFIX_PATH="$prefix"
    cmake --build "project-$kind/build"
    expect_output_of docs/library.md "project-$kind/build/game"
    expect_games_play "project-$kind/build"
}

# finds_version VERSION
finds_version() {
    mkdir -p versions
    printf 'cmake_minimum_required(VERSION 3.21)\nproject(p NONE)\nfind_package(shove %s REQUIRED)\n' \
        "$1" >versions/CMakeLists.txt
    rm -rf versions/build
    cmake -S versions -B versions/build -DCMAKE_PREFIX_PATH="$prefix" &>/dev/null
}

check_versions() {
    local version
    for version in 1 1.0 1.0.0 1.1 1.2; do
        finds_version $version || fail "find_package(shove $version) fails"
    done
    ! finds_version 2 || fail "find_package(shove 2) accepts this release"
}

check_two_files_are_installed() {
    amalgamate written
    diff -r written "$prefix/share/shove/two-files"
}

check_examples() {
    local page
    for page in README.md README.ko.md docs/library.md; do
        first_block "$page" c >example.c
        gcc -std=c17 "${strict[@]}" example.c "${flags[@]}" -o example
        LD_LIBRARY_PATH=$prefix/lib expect_output_of "$page" ./example
    done
}

check_each_header_stands_alone() {
    local header compiler
    for header in "$prefix"/include/shove/*.h; do
        for compiler in {gcc,clang}' -xc -std=c17' {g++,clang++}' -xc++ -std=c++11'; do
            echo "#include <shove/${header##*/}>" |
                $compiler "${strict[@]}" -I"$prefix/include" -fsyntax-only -
        done
    done
}

# A header that forgets extern "C" compiles, and fails only when it is linked.
check_every_function_links_from_cpp() {
    {
        echo '#include <shove/shove.h>'
        declared_functions "$prefix"/include/shove/*.h | sed 's/.*/auto *use_& = &;/'
        echo 'int main() {}'
    } >linkage.cpp
    g++ "${strict[@]}" linkage.cpp "${flags[@]}" -o linkage
}

for kind in static shared; do
    prefix=$work/$kind
    if [[ $kind == static ]]; then
        install_library OFF
        symbols=$(defined_symbols "$prefix/lib/libshove.a")
        expect_same "symbols with no shv_ prefix" "" "$(sed '/^shv_/d' <<<"$symbols")"
        check_each_header_stands_alone
        check_versions
        check_two_files_are_installed
    else
        install_library ON
        library=$prefix/lib/libshove.so.$(abi_version)
        expect_same "the name that programs link to" "${library##*/}" \
            "$(objdump -p "$library" | awk '/SONAME/ { print $2 }')"
        expect_same "exported symbols" "$(declared_functions "$prefix"/include/shove/*.h)" \
            "$(defined_symbols --dynamic "$library")"
        expect_same "libraries needed beside libc and libm" "" \
            "$(objdump -p "$library" | awk '/NEEDED/ && !/lib[cm]\.so/')"
    fi
    read -ra flags < <(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --cflags --libs shove)
    check_find_package
    check_every_function_links_from_cpp
    check_examples
done
