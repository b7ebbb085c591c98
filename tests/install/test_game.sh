#!/usr/bin/env bash
# The installed game and the Debian package both work with the sources and the build gone. They are
# built as on the barest system that we support: stb is headers alone, and SDL2_ttf is 2.0.18, which
# has a .pc file and no CMake package.
source "$(dirname "$0")/common.sh"

mkdir -p bare/include/stb bare/lib/pkgconfig
cp "$(pkg-config --variable=includedir stb)"/stb_image{,_write}.h bare/include/stb
sed '/^Libs/d' "$(pkg-config --path stb)" >bare/lib/pkgconfig/stb.pc

# configure_with_ttf VERSION
configure_with_ttf() {
    sed "s/^Version:.*/Version: $1/" "$(pkg-config --path SDL2_ttf)" >bare/lib/pkgconfig/SDL2_ttf.pc
    cmake -S source -B source/build -DCMAKE_BUILD_TYPE=Debug -DCMAKE_PREFIX_PATH="$work/bare" \
        --no-warn-unused-cli -DCMAKE_DISABLE_FIND_PACKAGE_SDL2_ttf=ON
}

copy_sources source
refusal=$(configure_with_ttf 2.0.15 2>&1) && fail "an SDL2_ttf that is too old was taken"
[[ $refusal == *"SDL2_ttf>=2.0.18"* ]] || fail "the least SDL2_ttf is not named: $refusal"
configure_with_ttf 2.0.18
cmake --build source/build
cmake --install source/build --prefix installed
cpack --config source/build/CPackConfig.cmake -B package
rm -r source
dpkg-deb --extract package/shove_*.deb unpacked

for prefix in installed unpacked/usr; do
    "$prefix/bin/shove" run demo --keys right:5 | jq -e '.tick == 5' >/dev/null
    "$prefix/bin/shove" render demo -o picture.png
    expect_same "the picture's type" image/png "$(file --brief --mime-type picture.png)"
    rm picture.png
    desktop-file-validate "$prefix/share/applications/shove.desktop"
    for path in icons/hicolor/scalable/apps/shove.svg man/man6/shove.6 doc/shove/copyright \
        shove/two-files/shove.{h,c}; do
        [[ -s $prefix/share/$path ]] || fail "$prefix lacks share/$path"
    done

    examples=$prefix/share/shove/examples
    for pair in "$checkout"/docs/examples/*.json; do
        "$prefix/bin/shove" explain "$examples/$(basename "$pair")" >/dev/null
    done
    cc "$examples/check_starter.c" -o starter -lm
    "$prefix/bin/shove" check --count 20 --plain -- ./starter
    "$prefix/bin/shove" check --count 20 -- python3 "$examples/check_starter.py"
done

depends=$(dpkg-deb --field package/shove_*.deb Depends)
for package in fonts-nanum libjansson4 libsdl2-2.0-0 libsdl2-ttf-2.0-0; do
    [[ $depends == *"$package"* ]] || fail "the package does not depend on $package: $depends"
done
[[ $depends != *libstb* ]] || fail "the package depends on Debian's compiled stb: $depends"
