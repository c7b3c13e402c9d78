#!/usr/bin/env bash
# Builds the NuGet package and the Unity package folder, with the native library of each platform.
#
#     dotnet.sh PLATFORMS OUTPUT
#
# PLATFORMS has a folder for each, such as linux-amd64, as packaging/archive.sh leaves in DIST/java.
set -euo pipefail
platforms=$(realpath "$1") output=$(realpath -m "$2")
cd "$(dirname "$0")/.."
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
staged=$output/staged unity=$output/org.tumi.tumi
rm -rf "$staged" "$unity" "$output"/Tumi.*.nupkg
mkdir -p "$staged" "$unity/Runtime"

# Unity ignores a package's file that has no .meta, whose identity must last from release to release.
meta() {
    local guid
    guid=$(printf 'org.tumi.tumi/%s' "${1#"$unity"/}" | md5sum | cut -c 1-32)
    printf 'fileFormatVersion: 2\nguid: %s\n' "$guid" | cat - "${2:-/dev/null}" > "$1.meta"
}

# Enables a native library for one of Unity's build targets, and in the editor of that system.
plugin_settings() {
    local target=$1 system=$2 processor=$3 in_editor=1
    if [ "$system" = Android ]; then in_editor=0; fi
    cat << END
PluginImporter:
  serializedVersion: 2
  platformData:
  - first:
      Any:
    second:
      enabled: 0
  - first:
      Editor: Editor
    second:
      enabled: $in_editor
      settings:
        CPU: $processor
        DefaultValueInitialized: true
        OS: $system
  - first:
      $target
    second:
      enabled: 1
      settings:
        CPU: $processor
END
}

for folder in "$platforms"/*/; do
    platform=$(basename "$folder")
    case $platform in
        *-amd64 | *-x86_64) suffix=x64 processor=x86_64 ;;
        *) suffix=arm64 processor=ARM64 ;;
    esac
    case $platform in
        windows-*) runtime=win library=tumi.dll settings=('Standalone: Win64' Windows) ;;
        mac-*) runtime=osx library=libtumi.dylib settings=('Standalone: OSXUniversal' OSX) ;;
        android-*) runtime=android library=libtumi.so settings=('Android: Android' Android) ;;
        *) runtime=linux library=libtumi.so settings=('Standalone: Linux64' Linux) ;;
    esac
    runtime=$runtime-$suffix
    mkdir -p "$staged/runtimes/$runtime/native"
    cp "$folder$library" "$staged/runtimes/$runtime/native"
    if [ -f "${folder}THIRD-PARTY-NOTICES.txt" ]; then
        cp "${folder}THIRD-PARTY-NOTICES.txt" "$staged/THIRD-PARTY-NOTICES-$runtime.txt"
    fi
    # Unity has no player for Linux on Arm.
    if [ $runtime != linux-arm64 ]; then
        mkdir -p "$unity/Plugins/$runtime"
        cp "$folder$library" "$unity/Plugins/$runtime"
        meta "$unity/Plugins/$runtime/$library" <(plugin_settings "${settings[@]}" $processor)
    fi
done
cp LICENSE-APACHE LICENSE-MIT "$staged"

dotnet pack dotnet/Tumi --nologo --verbosity quiet --disable-build-servers \
    --artifacts-path "$output/build" --output "$output" "-p:Staged=$staged"

cp "$output"/build/bin/Tumi/release/TumiSharp.{dll,xml} "$unity/Runtime"
cp -R 'dotnet/unity/Samples~' "$unity"
find "$staged" -maxdepth 1 -type f -exec cp {} "$unity" ';'
sed "s/@VERSION@/$version/" dotnet/unity/package.json > "$unity/package.json"
find "$unity" -mindepth 1 -name 'Samples~' -prune -o ! -name '*.meta' -print | while read -r path; do
    if [ -d "$path" ]; then
        meta "$path" <(echo 'folderAsset: yes')
    elif [ ! -f "$path.meta" ]; then
        meta "$path"
    fi
done
rm -r "$staged"
