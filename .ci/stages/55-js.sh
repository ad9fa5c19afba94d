# gyre-js prints what Node 26 and Node 10 print, and what the manual says.
quickjs=$(conda_prefix quickjs=2025.09.13)
node26=$(node_prefix)/bin/node
node10=$(conda_prefix nodejs=10)/bin/node
build js --auto-features=disabled -Dquickjs="$quickjs" -Dwerror=true -Db_ndebug=false -Doptimization=0
gyre_js=build/js/examples/js/gyre-js

test/js/check.py "$gyre_js" "$node26" "$node10"
for node in "$node26" "$node10"; do
  test/js/compare.py "$gyre_js" "$node" --count 50 | tee "$scratch/compared"
  report "$(tail -n 1 "$scratch/compared")"
done
bench/js/run "$gyre_js" "$node26" --count 100 --runs 1

# The comparison itself: the wrong policy doesn't pass. Under it a script may never end.
printf '#!/bin/sh\nexec timeout 2 "%s" --drain=phase "$2"\n' "$gyre_js" >"$scratch/wrong"
chmod +x "$scratch/wrong"
if test/js/compare.py "$scratch/wrong" "$node26" --count 10 >"$scratch/compared"; then
  fail "--drain=phase passed for Node 26"
fi
grep -q '^+++ printed' "$scratch/compared"
