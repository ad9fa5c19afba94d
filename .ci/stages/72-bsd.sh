# The library and the examples link for FreeBSD, NetBSD and macOS; OpenBSD and illumos compile.
# packages: binutils llvm
main_build
use_zig
options=(--auto-features=disabled -Dbuildtype=plain -Db_ndebug=false)

api_of() {
  llvm-nm --defined-only --extern-only --format=just-symbols "$1" |
    sed -nE 's/^_?((uv|gyre)_.*)/\1/p' | sort
}

has_whole_api() {
  diff <(api_of build/test/src/libgyre.so) <(api_of "$1")
  report "$1 defines $(api_of "$1" | wc -l) functions"
}

for target in x86_64-freebsd x86_64-netbsd aarch64-macos; do
  build $target --cross-file cross/$target.ini "${options[@]}" -Dexamples=enabled "${zig_werror[@]}"
done
has_whole_api build/x86_64-freebsd/src/libgyre.so
has_whole_api build/x86_64-netbsd/src/libgyre.so
has_whole_api build/aarch64-macos/src/libgyre.dylib

# declared PORT FOLDER...: builds with declarations from the manuals in the place of real headers.
# Only the system's own functions may be left undefined.
declared() {
  local port=$1 flags="-include $root/test/emulation/$2/system.h" folder
  for folder in "${@:2}" link; do
    flags+=" -isystem $root/test/emulation/$folder"
  done
  build "cross-$port" -Dport="$port" "${options[@]}" -Dwerror=true -Db_lundef=false -Dc_args="$flags"
  has_whole_api "build/cross-$port/src/libgyre.so"
  if llvm-nm --undefined-only "build/cross-$port/src/libgyre.so" | grep -E ' (gy|uv|gyre)_'; then
    fail "the $port port lacks those functions"
  fi
}
declared openbsd openbsd kqueue
declared sunos illumos ports
