#!/bin/sh
# The work of `make install` and `make uninstall`. The Makefile describes the variables.
set -eu
umask 022

fail() {
    printf 'error: %s\n' "$1" >&2
    exit 2
}

prefix=${PREFIX:-/usr/local}
# Not every shell expands the tilde in `make PREFIX=~/x`.
case $prefix in \~ | \~/*) prefix=$HOME${prefix#\~} ;; esac
case $prefix in /*) ;; *) prefix=$PWD/$prefix ;; esac
prefix=${prefix%/}
libdir=${LIBDIR:-lib}
libdir=${libdir#"$prefix"/}
libdir=${libdir%/}
case /$libdir/ in //* | */../* | */./*) fail "LIBDIR is $libdir: give a folder under PREFIX, such as lib64" ;; esac

built=${BUILT:-${CARGO_TARGET_DIR:-target}/release}
version=$(sed -n 's/^#define TUMI_VERSION "\(.*\)"/\1/p' include/tumi.h)
soname=libtumi.so.1
include=${DESTDIR:-}$prefix/include
bin=${DESTDIR:-}$prefix/bin
lib=${DESTDIR:-}$prefix/$libdir
up=$(printf '%s\n' "$libdir" | sed 's|[^/][^/]*|..|g')
# What Rust's standard library needs from the system.
system_libraries='-lpthread -ldl -lm'

# Writes standard input to a file in one step, so that a running game never sees half a library.
put() {
    mkdir -p "$(dirname "$2")"
    cat > "$2.new"
    chmod "$1" "$2.new"
    mv -f "$2.new" "$2"
}

# pkg-config splits words as a shell does.
escaped() {
    printf '%s\n' "$1" | sed 's/[ \\"'\''#]/\\&/g'
}

pc_file() {
    pc_prefix=$(escaped "$prefix")
    if [ -n "${MOVABLE:-}" ]; then pc_prefix="\${pcfiledir}/../$up"; fi
    cat <<END
prefix=$pc_prefix
libdir=\${prefix}/$(escaped "$libdir")
includedir=\${prefix}/include

Name: $1
Description: Computer players for Puyo Puyo and tetromino games
Version: $version
Cflags: -I\${includedir} -pthread
Libs: $2 -pthread
Libs.private: $private
END
}

cmake_file() {
    sed -e "s|@VERSION@|$version|" -e "s|@SONAME@|$soname|" -e "s|@LIBDIR_TO_PREFIX@|$up|" \
        "packaging/$1.in" | put 644 "$lib/cmake/tumi/$1"
}

install_for_linux() {
    for library in libtumi.so libtumi.a; do
        [ -f "$built/$library" ] || fail "$built/$library is missing: run make first"
    done
    archive=$(mktemp)
    trap 'rm -f "$archive"' EXIT
    sh packaging/seal-archive.sh "$built/libtumi.a" "$archive"
    put 644 "$lib/libtumi.a" < "$archive"
    put 755 "$lib/$soname.$version" < "$built/libtumi.so"
    ln -sf "$soname.$version" "$lib/$soname"
    ln -sf "$soname" "$lib/libtumi.so"
    pc_file tumi-static "\${libdir}/libtumi.a $system_libraries" | put 644 "$lib/pkgconfig/tumi-static.pc"
}

# The linkers of Microsoft and of mingw-w64 both look for tumi.lib.
install_for_windows() {
    for imports in tumi.dll.lib libtumi.dll.a; do
        if [ -f "$built/$imports" ]; then break; fi
    done
    [ -f "$built/$imports" ] || fail "$built has tumi.dll but no import library: run make first"
    put 644 "$lib/tumi.lib" < "$built/$imports"
    put 755 "$bin/tumi.dll" < "$built/tumi.dll"
}

install_all() {
    private=
    search=
    if [ -f "$built/tumi.dll" ]; then
        install_for_windows
    elif [ -f "$built/libtumi.dylib" ]; then
        put 755 "$lib/libtumi.dylib" < "$built/libtumi.dylib"
        # macOS looks for a library whose name starts with @rpath only where the program says.
        search=" -Wl,-rpath,\${libdir}"
    else
        private=$system_libraries
        install_for_linux
    fi
    for header in include/tumi.h include/tumi.hpp include/tumi/*.hpp; do
        put 644 "$include/${header#include/}" < "$header"
    done
    pc_file tumi "-L\${libdir} -ltumi$search" | put 644 "$lib/pkgconfig/tumi.pc"
    cmake_file tumi-config.cmake
    cmake_file tumi-config-version.cmake
    put 644 "$lib/cmake/tumi/tumi-functions.cmake" < packaging/tumi-functions.cmake
    printf 'Installed Tumi %s under %s\n' "$version" "${DESTDIR:-}$prefix"
}

uninstall_all() {
    for header in include/tumi.h include/tumi.hpp include/tumi/*.hpp; do
        rm -f "$include/${header#include/}"
    done
    rm -f "$lib/libtumi.a" "$lib/libtumi.so" "$lib/$soname" "$lib/$soname.$version" \
        "$lib/pkgconfig/tumi.pc" "$lib/pkgconfig/tumi-static.pc" \
        "$lib/cmake/tumi/tumi-config.cmake" "$lib/cmake/tumi/tumi-config-version.cmake" \
        "$lib/cmake/tumi/tumi-functions.cmake" "$lib/libtumi.dylib" "$bin/tumi.dll" "$lib/tumi.lib"
    # A folder that holds other files stays.
    rmdir "$include/tumi" "$lib/cmake/tumi" 2> /dev/null || true
}

case ${1:-} in
    install) install_all ;;
    uninstall) uninstall_all ;;
    *) fail "run this through make install or make uninstall" ;;
esac
