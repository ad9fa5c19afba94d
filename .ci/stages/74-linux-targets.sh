# The suite on 64-bit Arm under qemu, on 32-bit x86, and with musl.
# packages: gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
# packages: gcc-i686-linux-gnu libc6-dev-i386-cross musl-tools dpkg-dev

# suite TARGET CC
suite() {
  local cmocka
  cmocka=$(cross_cmocka "$@")
  # The machine's own libraries are not for the target.
  PKG_CONFIG_LIBDIR=$cmocka test_build "$1" --cross-file "cross/$1.ini" -Ddebug=false
  run_tests "$1"
}

suite aarch64-linux aarch64-linux-gnu-gcc
suite x86-linux i686-linux-gnu-gcc
suite x86_64-linux-musl musl-gcc
