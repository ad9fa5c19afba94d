# clang-format, clang-tidy and shellcheck. It comes last, to use the builds of other stages.
# packages: clang-format-22 clang-tidy-22 shellcheck
main_build
builds=(-p build/test)
for other in build/{js,cross-*}/compile_commands.json; do
  [ ! -e "$other" ] || builds+=(-p "${other%/*}")
done
for other in build/*-{freebsd,netbsd,macos}/compile_commands.json; do
  [ ! -e "$other" ] || { use_zig && builds+=(-p "${other%/*}"); }
done
scripts/lint "${builds[@]}"

mapfile -t scripts < <(grep -rlE '^#!.*sh$|^# shellcheck shell' scripts .ci test/clients)
shellcheck --external-sources --source-path="$root" --severity=warning "${scripts[@]}"
# A stage's variables come from .ci/run and .ci/lib.sh (SC2154), and it runs under set -e (SC2164).
shellcheck --shell=bash --severity=warning --exclude=SC2154,SC2164 .ci/stages/*.sh
