#!/usr/bin/env bash
# Installs what is missing, builds, and starts Rackwright.
#   ./run.sh [ARGUMENT...]   build, then start with these arguments
#   ./run.sh build           build only, to build/rackwright
#   ./run.sh test            build and run every test; needs no display
#   ./run.sh package         build a Debian package, build/rackwright_VERSION_ARCH.deb
#   ./run.sh install NAME... install these Debian packages if they are missing
# RACKWRIGHT_CMAKE_ARGS adds options to the configure step.
set -euo pipefail
root=$(cd "$(dirname "$0")" && pwd)
build=$root/build

mapfile -t runtime_packages < <(grep '^[a-z]' "$root/app/packaging/runtime-packages.txt")
program_packages=(g++ cmake ninja-build ccache mold qt6-base-dev qt6-svg-dev qt6-tools-dev
    qt6-l10n-tools qt6-pdf-dev libqcustomplot-dev libeigen3-dev libxlsxwriter-dev libarchive-dev
    zlib1g-dev libyaml-cpp-dev libgl-dev "${runtime_packages[@]}")
test_packages=(librapidcheck-dev xvfb xauth poppler-utils unzip zip zstd shellcheck
    python3-jsonschema python3-yaml)

install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian. Make sure that the equivalents of these are installed: $*"
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing Debian packages: ${missing[*]}"
    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "sudo is not installed. As root, run: apt-get install ${missing[*]}"
            exit 2
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y --no-install-recommends "${missing[@]}"
}

configure() {
    local generator=()
    [ -f "$build/CMakeCache.txt" ] || generator=(-G Ninja)
    # shellcheck disable=SC2086 # the extra options are split into words on purpose
    cmake -S "$root" -B "$build" "${generator[@]}" --log-level=WARNING \
        ${RACKWRIGHT_CMAKE_ARGS:-} "$@"
}

build_program() {
    install_missing "${program_packages[@]}"
    [ -f "$build/build.ninja" ] || [ -f "$build/Makefile" ] || configure -DBUILD_TESTING=OFF
    cmake --build "$build" --target rackwright --parallel "$(nproc)"
}

case "${1:-}" in
build)
    build_program
    ;;
test)
    install_missing "${program_packages[@]}" "${test_packages[@]}"
    configure -DBUILD_TESTING=ON
    cmake --build "$build" --parallel "$(nproc)"
    ctest --test-dir "$build" --output-on-failure --no-tests=error --parallel "$(nproc)"
    ;;
package)
    install_missing "${program_packages[@]}" dpkg-dev file
    build_program
    umask 022 # or the folders in the package may be closed to other users
    cpack --config "$build/CPackConfig.cmake"
    ;;
install)
    install_missing "${@:2}"
    ;;
*)
    # Standard output belongs to the program: scripts read it.
    build_program >&2
    exec "$build/rackwright" "$@"
    ;;
esac
