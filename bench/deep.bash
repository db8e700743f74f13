# Deep scrambles. WORDS may name another dictionary.
# shellcheck disable=SC2154 # bench/run sets bench

cmake --build "$bench/../build" --target solvers >/dev/null
solvers --deep "${WORDS:-$bench/../data/dictionary.txt}"
