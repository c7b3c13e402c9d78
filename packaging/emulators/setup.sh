# Functions that install each emulator, with a JVM for it, in the folder `$cache`.
# Each sets RUNNER to the command that runs a program there, and `java` to the JVM.
# shellcheck shell=bash disable=SC2034,SC2154

emulators=$PWD/packaging/emulators

set_up_wine() {
    .ci/debian <<'END'
wine wine
/usr/lib/wine/wine64 wine64
x86_64-w64-mingw32-g++-posix g++-mingw-w64-x86-64-posix
END
    local tools=$cache/wine-tools jdk=$cache/windows-jdk
    local gcc=(x86_64-w64-mingw32-gcc-posix -Wall -Wextra -Werror)
    export WINEPREFIX=$cache/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe='
    export LC_ALL=C.UTF-8 RUNNER=$emulators/wine.sh WINEPATH=Z:$tools
    mkdir -p "$tools/temp"
    if [ ! -f "$WINEPREFIX/system.reg" ]; then
        wine wineboot --init
        wine winecfg -v win10
        # The tests' own paths have no drive, so they must stay on the one that Linux's root is.
        for name in TEMP TMP; do
            wine reg add 'HKCU\Environment' /f /v $name /d "Z:${tools//\//\\}\\temp" > /dev/null
        done
        wineserver --wait
    fi
    local random=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    if [ ! -f "$random" ]; then "${gcc[@]}" -shared "$emulators/wine-random.c" -o "$random"; fi
    "${gcc[@]}" "$emulators/wine-gcc.c" -DSCRIPT="\"$emulators/wine-gcc.sh\"" -o "$tools/gcc.exe"
    cp "$tools/gcc.exe" "$tools/g++.exe"
    # Starting Wine's services anew for each program takes seconds, and they would hold its pipes.
    wineserver --persistent=60 2> /dev/null || true
    wine wineboot < /dev/null > /dev/null 2>&1

    java=$jdk/Library/lib/jvm/bin/java.exe
    if [ ! -f "$java" ] && command -v micromamba > /dev/null; then
        micromamba create --yes --quiet --prefix "$jdk" --channel conda-forge --platform win-64 \
            --no-deps openjdk
        # The JVM seeds its own random numbers by a call that Wine 8 lacks, so Windows's come first.
        sed -i 's/=SUN\b/=SunMSCAPI/; t; s/=SunMSCAPI\b/=SUN/' "$jdk/Library/lib/jvm/conf/security/java.security"
    fi
    WINEPATH+=";Z:$(dirname "$java")"
}

set_up_qemu() {
    .ci/debian <<'END'
aarch64-linux-gnu-g++ g++-aarch64-linux-gnu
qemu-aarch64 qemu-user
END
    export RUNNER=$emulators/qemu.sh QEMU_SHIM=$cache/qemu-self.so
    aarch64-linux-gnu-gcc -Wall -Wextra -Werror -shared -fPIC "$emulators/qemu-self.c" -o "$QEMU_SHIM"

    # Debian's JVM for Arm is only unpacked, so the system learns of no second architecture.
    local jre=$cache/aarch64-jre package
    if [ ! -d "$jre/usr" ]; then
        local apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64
            -o Dir::State::lists="$jre" -o Dir::State::status=/dev/null -o Dir::Cache="$jre")
        mkdir -p "$jre/partial"
        package=$(apt-cache depends default-jre-headless | sed -n 's/.*Depends: \(openjdk-.*\)/\1/p')
        # Ubuntu's usual sources have no lists for Arm. The jar's test then says that it skips.
        if "${apt[@]}" update && (cd "$jre" && "${apt[@]}" download "$package" zlib1g); then
            for package in "$jre"/*.deb; do dpkg-deb --extract "$package" "$jre"; done
            cp "$(find "$jre" -name libz.so.1)" "$jre"/usr/lib/jvm/java-[0-9][0-9]-*/lib
        fi
    fi
    java=$(echo "$jre"/usr/lib/jvm/java-[0-9][0-9]-*/bin/java)
}
