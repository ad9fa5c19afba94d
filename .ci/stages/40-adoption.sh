# Each way of docs/installing.md, tried outside the checkout on its last commit.
# packages: git curl g++ clang-22 make debhelper libuv1-dev dh-lua lua-compat53-dev lua5.1
git clone -q "$root" "$scratch/clone"
cp -r "$scratch/clone/examples/http-server" "$scratch/user"
cp "$scratch/clone/test/adoption/"* "$scratch/user"
prefix=$scratch/prefix
cd "$scratch/user"

# serves PROGRAM [LIBRARY]: it serves a file, with that shared library loaded or with none.
serves() {
  start_server "$scratch/log" "$1" --port 0 site
  fetch "$server_url/hello.txt" | cmp - site/hello.txt
  local loaded
  loaded=$(sed -nE 's,^[^/]*(/.*/lib(gyre|uv))\.so.*,\1,p' "/proc/$server_pid/maps" | sort -u)
  stop_server
  [ "$loaded" = "${2:-}" ] || fail "$1 has loaded '$loaded', not '${2:-}'"
}

# compile OUTPUT FLAGS: the user's program, with the flags that pkg-config printed.
compile() {
  # shellcheck disable=SC2086
  cc ./*.c -o "$1" $2
}

tarball() {
  meson setup "$scratch/dist" "$scratch/clone" --auto-features=disabled
  meson dist -C "$scratch/dist" --no-tests --formats gztar
  tar -xf "$scratch"/dist/meson-dist/gyre-*.tar.gz -C "$scratch"
  source=$(echo "$scratch"/gyre-*)
  version=${source##*/gyre-}
}

install_with_only_a_compiler() {
  local tool
  mkdir "$scratch/bin"
  for tool in cc as ld ar rm ninja meson; do
    ln -s "$(command -v $tool)" "$scratch/bin"
  done
  PATH=$scratch/bin meson setup "$scratch/build" "$source" --auto-features=disabled \
    --prefix "$prefix" --libdir lib
  PATH=$scratch/bin meson install -C "$scratch/build"
  if readelf -d "$prefix/lib/libgyre.so" | grep NEEDED | grep -vE '\[(libc|libdl|libpthread|ld)[.-]'; then
    fail "the library needs more than libc"
  fi
}

headers() {
  local compiler
  printf '#include <%s>\n' uv.h gyre.h >"$scratch/includes"
  for compiler in {gcc,clang-22}" -xc -std="{c99,c11,gnu11,c23,gnu23} \
    {g++,clang++-22}" -xc++ -std=c++"{17,23}; do
    $compiler -pedantic -Wall -Wextra -Wconversion -Wundef -Werror -fsyntax-only \
      -I"$prefix/include/gyre" "$scratch/includes"
  done
}

pkg_config() {
  local -x PKG_CONFIG_PATH=$prefix/lib/pkgconfig
  compile shared "$(pkg-config --cflags --libs gyre) -Wl,-rpath,$prefix/lib"
  serves ./shared "$prefix/lib/libgyre"
  compile static "-static $(pkg-config --static --cflags --libs gyre)"
  serves ./static
}

# luv's own Debian build, for one Lua version. It asks pkg-config only for the libraries.
libuv_project() {
  local -x PKG_CONFIG_PATH=$prefix/lib/gyre/pkgconfig
  debian_source lua-luv "$scratch/luv"
  (
    cd "$scratch/luv"
    rm debian/lua5.[234].dh-lua.conf
    export DEB_CFLAGS_APPEND
    DEB_CFLAGS_APPEND="-O0 $(pkg-config --cflags libuv)"
    dh_auto_configure --buildsystem=lua
    dh_auto_build --buildsystem=lua
  )
  LUA_CPATH="$scratch/luv/5.1-luv/?.so" lua5.1 echo.lua | grep -Fx "$prefix/lib/gyre/libuv.so.1"
}

cmake_after_a_move() {
  local cmake
  cmake=$(conda_prefix cmake=4.4)/bin/cmake
  mv "$prefix" "$scratch/moved prefix"
  "$cmake" -S . -B by-cmake -G Ninja -DCMAKE_PREFIX_PATH="$scratch/moved prefix"
  "$cmake" --build by-cmake
  serves by-cmake/server "$scratch/moved prefix/lib/libgyre"
  serves by-cmake/server-static
}

subproject() {
  mkdir subprojects
  printf '%s\n' '[wrap-git]' "url = file://$scratch/clone" 'revision = head' \
    '[provide]' 'dependency_names = gyre' >subprojects/gyre.wrap
  meson setup by-meson --force-fallback-for=gyre
  ninja -C by-meson
  serves by-meson/server "$PWD/by-meson/subprojects/gyre/src/libgyre"
  for extra in by-meson/subprojects/gyre/{test,examples,bench}; do
    [ ! -e "$extra" ] || fail "a subproject builds more than the library: $extra"
  done
  meson configure by-meson -Dgyre:default_library=static
  ninja -C by-meson
  serves by-meson/server
}

# The packages are really installed, beside libuv1 and libuv1-dev, and then removed.
debian_packages() (
  cd "$source"
  DEB_BUILD_OPTIONS='nocheck noopt noautodbgsym' dpkg-buildpackage -b --no-sign
  cd "$scratch/user"
  trap 'as_root dpkg --purge gyre libgyre-dev libgyre0; kill $(jobs -p) 2>/dev/null || true' EXIT
  as_root dpkg --install "$scratch"/{libgyre0,libgyre-dev,gyre}_"$version"_*.deb
  libdir=$(pkg-config --variable=libdir gyre)
  compile on-gyre "$(pkg-config --cflags --libs gyre)"
  serves ./on-gyre "$libdir/libgyre"
  compile on-libuv "$(pkg-config --cflags --libs libuv)"
  serves ./on-libuv "$libdir/libuv"
  gyre run cat /proc/self/maps | grep -F "$libdir/gyre/libuv.so.1"
  compile on-dropin "$(PKG_CONFIG_PATH=$libdir/gyre/pkgconfig pkg-config --cflags --libs libuv)"
  serves ./on-dropin "$libdir/gyre/libuv"
)

for way in tarball install_with_only_a_compiler headers pkg_config libuv_project \
  cmake_after_a_move subproject debian_packages; do
  started=$SECONDS
  $way
  report "${way//_/ }, $((SECONDS - started)) s"
done
