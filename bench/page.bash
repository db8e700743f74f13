# The browser page.
# shellcheck disable=SC2154 # bench/run sets bench

echo "The page"
"$bench/../scripts/need" chromium-headless-shell
"$bench/../scripts/build" build -DWORDGRID_WEB=ON
(cd "$bench/.." && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >/dev/null)
row "its size under gzip -9" "$(($(gzip -9 <"$bench/../build/wordgrid.html" | wc -c) / 1024)) KiB"
node "$bench/page.js" "$bench/../build/wordgrid.html" | sed 's/^/  /'
