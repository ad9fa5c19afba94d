# The exported functions and their types still agree with the recorded baseline.
# packages: abigail-tools
main_build
library=build/test/src/libgyre.so
scripts/abi "$library"

if nm -D --defined-only "$library" build/test/src/libuv.so | grep -E '^[0-9a-f]+ ' |
  grep -vE ' (uv|gyre)_'; then
  fail "only uv_* and gyre_* may be exported"
fi

# The check itself: a lost function and a changed size are breaks, and an added function is not.
against_baseline_edited_by() {
  sed "$1" "packaging/abi/$(uname -m)-linux.xml" >"$scratch/edited.xml"
  scripts/abi --baseline "$scratch/edited.xml" "$library"
}
against_baseline_edited_by "/<elf-symbol name='uv_version'/d; /<function-decl name='uv_version'/,/<\/function-decl>/d"
for edit in "s/'uv_version'/'uv_lost'/g" "s/\(name='uv_timer_s' size-in-bits='\)/\11/"; do
  if against_baseline_edited_by "$edit" | tee "$scratch/verdict"; then
    fail "this break went unnoticed: $edit"
  fi
  grep -qE 'uv_lost|uv_timer_s' "$scratch/verdict"
done
