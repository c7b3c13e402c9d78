#!/usr/bin/env bash
# Unpacks an archive, runs its program, and builds and runs hosts and an AI against it.
#
#     try-archive.sh ARCHIVE [OPTION OF CMAKE...]
#
# RUNNER names an emulator to run them with. If CC is set, pkg-config is tried with it too.
set -euo pipefail
repository=$(cd "$(dirname "$0")/.." && pwd)
archive=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
shift
work=$(mktemp -d)
trap 'cd / && rm -rf "$work"' EXIT
cd "$work"

run() { ${RUNNER:+"$RUNNER"} "$@"; }
expect() {
    local wanted=$1 printed
    shift
    printed=$(run "$@")
    [[ $printed == *"$wanted"* ]] || { echo "error: $* printed: $printed" >&2 && exit 1; }
    echo "ok: ${*#"$work/"}"
}

cmake -E tar xf "$archive"
prefix="$work/my games"
mv tumi-* "$prefix"
exe=
if [ -f "$prefix/bin/tumi.exe" ]; then exe=.exe; fi
tumi=$prefix/bin/tumi$exe
expect '"placed":[40]' "$tumi" script --game guideline --ai spinner,level=8 --seeds 1 --pieces 40 --json
expect '"moves":12' "$tumi" solo --ai beam,level=8 --max-moves 12 --log log --json
expect '"limit":1' "$tumi" versus "exec:my games/bin/tumi$exe,args=serve --ai greedy" greedy --games 1 --max-turns 5 --json
if [ ! -d "$prefix/lib" ]; then exit; fi

cp "$repository"/ffi-tests/{consumer/{CMakeLists.txt,host.c,host.cpp},ais/clump.c} .
cmake -B build -Wno-dev -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_{RUNTIME,LIBRARY}_OUTPUT_DIRECTORY_RELEASE="$work/out" "$@" > /dev/null
cmake --build build --config Release
clump=$(echo out/*clump.*)
expect beam out/game$exe beam,level=8
expect clump out/game$exe "$clump"
expect 'checks passed' "$tumi" check "$clump"
if [ -f out/static ]; then expect clump out/static "$clump"; fi

if [ -n "${CC:-}" ]; then
    # pkg-config takes no space in the folder of its file.
    ln -s "$prefix" moved
    read -ra flags <<< "$(PKG_CONFIG_PATH=$work/moved/lib/pkgconfig pkg-config --cflags --libs tumi)"
    if [ ! -f "$prefix/lib/libtumi.dylib" ]; then flags+=("-Wl,-rpath,$prefix/lib"); fi
    "$CC" host.c -o out/plain$exe "${flags[@]}" ${exe:+-static-libgcc}
    expect rensa-yomi out/plain$exe rensa-yomi
fi
