# shellcheck shell=bash
# What a stage can call, beside scripts/common.sh. CONTRIBUTING.md says how to write a stage.
. "${root:?}/scripts/common.sh"

cache=${XDG_CACHE_HOME:-$HOME/.cache}/gyre-ci

# report TEXT: a line for the console, which otherwise shows a stage's output only if it fails.
report() {
  echo "$*"
  echo "    $*" >&3
}

# conda_prefix SPEC...: prints a prefix that has these conda-forge packages, kept between runs.
conda_prefix() {
  local prefix
  prefix=$cache/conda/${1%%[=<>]*}-$(echo "$*" | cksum | cut -d' ' -f1)
  if [ ! -e "$prefix/.complete" ]; then
    have micromamba || fail "this stage needs micromamba on PATH"
    rm -rf "$prefix"
    micromamba create -q -y -p "$prefix" --override-channels -c conda-forge "$@" >&2 || return
    touch "$prefix/.complete"
  fi
  echo "$prefix"
}

# Prints the prefix of the libuv that gyre is compared with.
libuv_prefix() {
  conda_prefix libuv=1.52.1
}

# Prints the prefix of a Node that is linked to that libuv.
node_prefix() {
  conda_prefix nodejs=26 libuv=1.52.1
}

# Puts zig on PATH, with a meson that knows its linker. Call main_build first, if at all.
use_zig() {
  # Build folders remember where these two are, so that place has to last.
  toolchain=$(conda_prefix zig=0.15.2 meson)/toolchain
  mkdir -p "$toolchain"
  ln -sf ../bin/{zig,meson} "$toolchain"
  export PATH=$toolchain:$PATH ZIG_GLOBAL_CACHE_DIR=$cache/zig ZIG_LOCAL_CACHE_DIR=$cache/zig
  # meson's own werror passes the linker a flag that zig refuses.
  # shellcheck disable=SC2034
  zig_werror=(-Dwerror=false -Dc_args=-Werror)
}

# debian_source NAME DIR: unpacks a source package as DIR, and leaves the machine's sources alone.
debian_source() {
  local state=$cache/apt file download
  mkdir -p "$state/sources" "$state/lists/partial"
  for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
    if grep -qsE 'debian|ubuntu' "$file"; then
      sed 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$file" >"$state/sources/${file##*/}"
    fi
  done
  local apt_get=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$state/sources"
    -o Dir::State::Lists="$state/lists" -o Dir::Cache="$state" -o APT::Sandbox::User="$(id -un)")
  download=$(mktemp -d -p "${scratch:?}")
  "${apt_get[@]}" update || true
  (cd "$download" && "${apt_get[@]}" source --download-only "$1")
  dpkg-source --extract "$download"/*.dsc "$2"
}

# cross_cmocka NAME CC...: builds cmocka with that compiler, from Debian's source package, and keeps
# it between runs. Prints the folder of its cmocka.pc, for meson's pkg_config_path.
cross_cmocka() {
  local prefix=$cache/cmocka/$1 source=$cache/cmocka/source
  if [ ! -e "$prefix/cmocka.pc" ]; then
    mkdir -p "$prefix"
    [ -e "$source" ] || debian_source cmocka "$source" >&2 || return
    "${@:2}" -w -O1 -DHAVE_SIGNAL_H -DHAVE_INTTYPES_H -DHAVE_STRINGS_H -I"$source/include" \
      -c "$source/src/cmocka.c" -o "$prefix/cmocka.o" || return
    ar rcs "$prefix/libcmocka.a" "$prefix/cmocka.o"
    printf '%s\n' 'Name: cmocka' 'Description: Unit tests' 'Version: 1' \
      "Cflags: -isystem \"$source/include\"" "Libs: -L\"$prefix\" -lcmocka" >"$prefix/cmocka.pc"
  fi
  echo "$prefix"
}

# The build that scripts/test makes in CI, optimized and with everything in it: build/test.
main_build() {
  build test -Dtests=enabled -Dwerror=true
}

# test_build NAME [MESON_OPTION...]: a cheap build of the library and the tests, with assertions.
test_build() {
  build "$1" --auto-features=disabled -Dtests=enabled -Dwerror=true -Db_ndebug=false \
    -Doptimization=0 "${@:2}"
}
