# shellcheck shell=bash
# What the scripts share: getting packages and building. The caller sets $root to the checkout.
: "${root:?}"

fail() {
  echo "${0##*/}: $*" >&2
  exit 1
}

have() {
  command -v "$1" >/dev/null
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# install_packages PACKAGE...: Debian's names. Where they can't be installed, it names them.
install_packages() {
  [ $# -gt 0 ] || return 0
  have apt-get || fail "please install these packages (named as on Debian), and run this again: $*"
  [ "$(id -u)" = 0 ] || have sudo || fail "please run this as root first: apt-get install $*"
  echo "Installing $*"
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  # One broken third-party source fails the update, and need not stop the installation.
  as_root "${apt[@]}" update || true
  as_root "${apt[@]}" install -y --no-install-recommends "$@" >/dev/null ||
    fail "could not install these packages: $*"
}

# Whether the machine has what a package gives, however it came there.
provided() {
  case $1 in
  gcc) have "${CC:-cc}" || [ -n "${CC:-}" ] ;;
  libc6-dev) echo '#include <stdio.h>' | ${CC:-cc} -E - >/dev/null 2>&1 ;;
  ninja-build) have ninja ;;
  libcmocka-dev) pkg-config --exists cmocka 2>/dev/null ;;
  libfuse3-dev) pkg-config --exists fuse3 2>/dev/null ;;
  libev-dev) echo '#include <ev.h>' | ${CC:-cc} -E - >/dev/null 2>&1 ;;
  libevent-dev) pkg-config --exists libevent_pthreads 2>/dev/null ;;
  *) have "$1" ;;
  esac
}

# require PACKAGE...: installs what is missing of these and of the build tools.
require() {
  local package missing=()
  for package in gcc libc6-dev meson ninja-build pkg-config "$@"; do
    provided "$package" || missing+=("$package")
  done
  install_packages ${missing[@]+"${missing[@]}"}
}

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || {
    echo "$output" >&2
    return 1
  }
}

# configure NAME [MESON_OPTION...]: sets up build/NAME, afresh if the options, $toolchain or the
# checkout's place have changed.
configure() {
  local dir=$root/build/$1
  shift
  local settings="$root ${CC:-} $*${toolchain:+ $toolchain}"
  if [ "$(cat "$dir/settings" 2>/dev/null)" != "$settings" ]; then
    rm -rf "$dir"
    quietly meson setup "$dir" "$root" "$@" || return
    echo "$settings" >"$dir/settings"
  fi
}

# build NAME [MESON_OPTION...]: brings build/NAME up to date.
build() {
  configure "$@" && quietly ninja -C "$root/build/$1"
}

# run_tests NAME [MESON_TEST_ARGUMENT...]: runs build/NAME's tests, and ends with a count of cases.
run_tests() {
  local dir=$root/build/$1 status=0
  shift
  rm -f "$dir"/meson-logs/testlog*.json
  meson test -C "$dir" --no-rebuild --print-errorlogs "$@" || status=1
  python3 "$root/scripts/count-cases.py" "$dir"/meson-logs/testlog*.json || status=1
  return $status
}

# start_server LOG COMMAND...: starts the example HTTP server. Sets $server_pid and $server_url.
start_server() {
  local log=$1
  shift
  : >"$log"
  "$@" >"$log" 2>&1 &
  server_pid=$!
  for _ in $(seq 600); do
    server_url=$(sed -n 's|^Listening on \(http://.*\)/.*|\1|p' "$log")
    [ -z "$server_url" ] || return 0
    kill -0 "$server_pid" 2>/dev/null || break
    sleep 0.05
  done
  fail "the server did not start: $(cat "$log")"
}

# Fails unless the server ends cleanly.
stop_server() {
  local pid=$server_pid
  server_pid=
  kill -TERM "$pid"
  wait "$pid"
}

# Makes the folder $scratch. When the script ends it goes, and so do the script's background jobs.
make_scratch() {
  scratch=$(mktemp -d)
  trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$scratch"' EXIT
}

# fetch CURL_ARGUMENT...: asks a server on this machine, whatever proxy is set.
fetch() {
  curl --disable --silent --show-error --fail --noproxy '*' --max-time 300 "$@"
}
