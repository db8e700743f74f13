# Trails, at each rule for turns and at each level.
# shellcheck disable=SC2154 # bench/run sets bench

cmake --build "$bench/../build" --target trails >/dev/null
for options in turns=any turns=square level=easy level=medium level=expert language=es; do
    echo "Trails, $options"
    trails "$options"
done
