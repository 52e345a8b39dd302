#!/usr/bin/env bash
# Run this checkout on the systems that clerks have, from an x86_64 Debian or Ubuntu PC, as root.
#
#     packaging/other_systems.sh windows|old-linux TREE [PYTHON ARGUMENTS]
#
# windows     Windows Python under Debian 13's Wine, as the user 张三, in code page 936
# old-linux   Debian 11 (glibc 2.31), with the wheels that glibc 2.28 gets
#
# The system is set up in the folder TREE the first time, with debootstrap, micromamba, uv and gcc.
# With no arguments for Python, it runs the jobs and the tests, then builds and checks the folder.
set -euo pipefail
system=$1 tree=$(realpath -m "$2")
shift 2
checkout=$(realpath "$(dirname "$0")/..")

# A mount namespace of its own, so that nothing stays mounted in the tree.
if [ -z "${MATCHDESK_UNSHARED:-}" ]; then
    MATCHDESK_UNSHARED=1 exec unshare --mount "$0" "$system" "$tree" "$@"
fi

case $system in
windows)
    suite=trixie home=/wine/drive_c/users/张三
    packages=(wine wine64 libfreetype6 libfontconfig1 libxext6 libxrender1 libgnutls30t64)
    conda_platform=win-64 wheel_platform=x86_64-pc-windows-msvc
    base=(wine "$home/Python/python.exe") python=(wine .venv/Scripts/python.exe)
    site=.venv/Lib/site-packages
    held_back=("PySide6-Essentials<6.10")  # later ones need Windows' ICU, which Wine lacks
    export WINEPREFIX=/wine WINEDEBUG=-all KMP_AFFINITY=disabled
    export WINEDLLOVERRIDES="mscoree,mshtml,winedbg.exe=;ucrtbase=n,b"
    export WINEPATH='C:\users\张三\Python\Library\bin'
    ;;
old-linux)
    suite=bullseye home=/home/张三
    packages=(binutils fcitx fcitx-pinyin fcitx-ui-classic fcitx-module-{dbus,x11} dbus-x11)
    conda_platform=linux-64 wheel_platform=x86_64-manylinux_2_28
    base=("$home/Python/bin/python") python=(.venv/bin/python)
    site=.venv/lib/python3.11/site-packages
    held_back=()
    ;;
*) echo "Which system: windows or old-linux?" >&2 && exit 2 ;;
esac
copy=$tree$home/MatchDesk

inside() {
    chroot "$tree" env -C "$home/MatchDesk" -u PYTHONPATH -u TMPDIR HOME="$home" USER=张三 \
        PATH=/usr/sbin:/usr/bin:/sbin:/bin LANG=zh_CN.UTF-8 DEBIAN_FRONTEND=noninteractive "$@"
}

once() {
    [ -e "$tree/done-$1" ] || { "$1"; touch "$tree/done-$1"; }
}

install_system() {
    inside apt-get install -y --no-install-recommends \
        locales fonts-wqy-microhei xvfb xauth xdotool "${packages[@]}"
    inside localedef -i zh_CN -f UTF-8 zh_CN.UTF-8
}

install_python() {
    [ "$system" != windows ] || inside wine wineboot --init
    micromamba create -y -p "$tree$home/Python" --relocate-prefix "$home/Python" \
        --platform "$conda_platform" -c conda-forge python=3.11
    if [ "$system" = windows ]; then
        local windows=$tree/wine/drive_c/windows
        # Wine's own C runtime lacks functions that numpy calls.
        cp "$tree$home/Python/ucrtbase.dll" "$windows/system32"
        # The tests draw off screen, where Qt passes over a .ttc file.
        cp "$tree/usr/share/fonts/truetype/wqy/wqy-microhei.ttc" "$windows/Fonts/wqy-microhei.ttf"
        inside wine reg add 'HKLM\Software\Microsoft\Windows NT\CurrentVersion\Fonts' \
            /f /v WenQuanYi /d wqy-microhei.ttf
    fi
    inside "${base[@]}" -m venv .venv
}

# Windows lets a program use the CPU's AMX instructions, and ONNX Runtime counts on that. Linux
# wants to be asked (ARCH_REQ_XCOMP_PERM), which Wine does not do.
allow_amx() {
    gcc -shared -fPIC -x c -o "$tree/amx.so" - <<'C'
#include <sys/syscall.h>
#include <unistd.h>
__attribute__((constructor)) static void ask(void) { syscall(SYS_arch_prctl, 0x1023, 18); }
C
    echo /amx.so >"$tree/etc/ld.so.preload"
}

# From outside, which is many times as fast as pip under Wine. run.py adds what is left.
install_wheels() {
    local options=(--python-platform "$wheel_platform" --python-version 3.11)
    options+=(--only-binary :all: --no-binary jieba)
    uv pip compile "${options[@]}" --quiet --extra dev --extra packaging "$checkout/pyproject.toml" \
        -c "$checkout/constraints.txt" -c <(printf '%s\n' "${held_back[@]}") --no-annotate |
        if [ "$system" = windows ]; then cat; else grep -v -E '^(torch=|nvidia|cuda|triton)'; fi |
        uv pip install "${options[@]}" --quiet --no-deps --target "$copy/$site" -r -
    if [ ! -d "$copy/$site/torch" ]; then
        local pip=(python3 -m pip install --no-deps --no-compile --target "$copy/$site")
        pip+=(--python-version 3.11 "$(grep ^torch== "$checkout/constraints.txt")+cpu")
        "${pip[@]}" || "${pip[@]}" --index-url https://download.pytorch.org/whl/cpu
    fi
}

[ -d "$tree/usr" ] || debootstrap --variant=minbase "$suite" "$tree"
mount -t proc proc "$tree/proc"
mount -t sysfs -o ro sysfs "$tree/sys"
mount --rbind /dev "$tree/dev"
mkdir -p "$copy" "$tree/etc/ssl/certs"
cp /etc/hosts /etc/resolv.conf "$tree/etc"
cp /etc/ssl/certs/ca-certificates.crt "$tree/etc/ssl/certs"
find "$copy" -mindepth 1 -maxdepth 1 ! -name .venv ! -name build ! -name dist -exec rm -r {} +
git -C "$checkout" ls-files -z | tar -C "$checkout" --null -T - -c | tar -C "$copy" -x
once install_system
once install_python
[ "$system" != windows ] || once allow_amx
cmp -s "$copy/pyproject.toml" "$tree/installed.toml" || install_wheels
cp "$copy/pyproject.toml" "$tree/installed.toml"

if [ $# -gt 0 ]; then
    inside xvfb-run -a "${python[@]}" "$@"
else
    inside "${base[@]}" run.py --version
    inside xvfb-run -a "${python[@]}" packaging/check.py checkout
    [ "$system" = windows ] || inside xvfb-run -a "${python[@]}" packaging/check_typing.py
    inside xvfb-run -a "${python[@]}" -m pytest
    inside xvfb-run -a "${python[@]}" packaging/build.py
    inside xvfb-run -a "${python[@]}" packaging/check.py standalone
fi
