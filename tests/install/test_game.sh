#!/usr/bin/env bash
# The installed game and the Debian package both work with the sources and the build gone.
source "$(dirname "$0")/common.sh"

copy_sources source
cmake -S source -B source/build -DCMAKE_BUILD_TYPE=Debug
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
done

depends=$(dpkg-deb --field package/shove_*.deb Depends)
for package in fonts-nanum libjansson4 libsdl2-2.0-0 libsdl2-ttf-2.0-0; do
    [[ $depends == *"$package"* ]] || fail "the package does not depend on $package: $depends"
done
