# Sourced by each tests/*/*.sh, whose argument is the folder of the programs. The script defines
# functions named test_*, then calls run_tests. Each runs in an empty folder, and stops at the first
# command that fails.
set -uo pipefail
export LC_ALL=C.UTF-8
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$(cd "$1" && pwd)
export LSAN_OPTIONS=suppressions=$root/tests/support/library-leaks.txt:print_suppressions=0
export root build PATH=$build:$PATH

fail() {
    echo "$*" >&2
    exit 1
}

# exits CODE COMMAND...: runs it into the files out and err, and checks its exit code.
exits() {
    local expected=$1 code=0
    shift
    "$@" >out 2>err || code=$?
    ((code == expected)) || fail "$* exited with $code, not $expected: $(cat err)"
}

has() {
    grep -qF -- "$2" "$1" || fail "$1 lacks '$2': $(head -c 2000 "$1")"
}

lacks() {
    [[ -f $1 ]] || fail "there is no file $1"
    ! grep -qF -- "$2" "$1" || fail "$1 has '$2'"
}

same() {
    [[ $1 == "$2" ]] || fail "got '$1', not '$2'"
}

# eventually COMMAND...: waits for it to succeed, for 20 seconds or more.
eventually() {
    local _
    for _ in {1..400}; do
        ("$@") 2>/dev/null && return
        sleep 0.05
    done
    "$@" || fail "never true: $*"
}

# The commands of wordgrid, and the flags of one, as --help lists them.
commands() {
    wordgrid --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\).*/\1/p' | grep .
}

flags_of() {
    wordgrid "$1" --help | grep -oP '^  (-., )?\K--[a-z-]+'
}

run_tests() {
    local name folder status passed=0 failed=0
    for name in $(compgen -A function test_); do
        folder=$(mktemp -d)
        (
            set -eE
            trap 'echo "line $LINENO: $BASH_COMMAND failed" >&2' ERR
            cd "$folder"
            "$name"
        ) </dev/null
        status=$?
        rm -rf "$folder"
        if ((status == 0)); then
            passed=$((passed + 1))
        else
            failed=$((failed + 1))
            echo "FAILED: $name"
        fi
    done
    echo "$passed passed, $failed failed"
    ((passed > 0 && failed == 0))
}
