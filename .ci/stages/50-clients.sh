# Node, Neovim, luv, uvloop, CMake and BIND run unmodified on the installed drop-in.
# packages: bind9 bind9-dnsutils iproute2
main_build
DESTDIR=$scratch quietly meson install -C build/test --no-rebuild
test/clients/run "$scratch/usr/local"
