# scripts/demo, from another folder and in a copy of the checkout whose path has a space.
# packages: curl git
mkdir "$scratch/my gyre"
git ls-files -z --cached --others --exclude-standard |
  tar --null --ignore-failed-read -T - -c | tar -x -C "$scratch/my gyre"
cd /
"$scratch/my gyre/scripts/demo" | tee "$scratch/output"
grep -q 'Hello from gyre' "$scratch/output"
