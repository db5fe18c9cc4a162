#!/bin/sh
# Plays real matches through the Julia adapter. Status 77 reports the test as skipped.
set -eu
command -v julia >/dev/null || exit 77

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# expect FILE RULES N TEXT...: the match has N faults, and its report holds each TEXT
expect() {
  rm -rf shannon-worst
  "$SSG_CLI" match "$SSG_SOURCE_DIR/$1" master --rules "$2" --games 2 --seed 1 --time 3 --vertices 8 --startup 120 --jobs 1 --json >report
  [ "$(grep -o '"fault": "' report | wc -l)" -eq "$3" ] || {
    echo "not $3 faults in: $(cat report)" >&2
    exit 1
  }
  shift 3
  for text; do
    grep -qF -- "$text" report || {
      echo "no '$text' in: $(cat report)" >&2
      exit 1
    }
  done
}

expect examples/bots/starter.jl weighted-full 0
"$SSG_CLI" match "$SSG_SOURCE_DIR/examples/bots/starter.jl" master --terminals 4 --vertices 8 --games 2 --time 3 --startup 120 --strict >report
"$SSG_CLI" match "$SSG_SOURCE_DIR/tests/julia/own-types.jl" master --terminals 4 --vertices 8 --games 2 --startup 120 2>&1 |
  grep -q 'knows only games with two terminals'
expect tests/julia/own-types.jl weighted 0
expect tests/julia/asks.jl weighted 0 '"draws": 1'
expect tests/julia/throws.jl classic 1 'throws.jl:4: BoundsError' 'about to fail'
grep -q 'about to fail' shannon-worst/throws_jl.log
grep -q '^player short engine' shannon-worst/0001-throws_jl-master.ssg

# A team in Julia runs confined.
bwrap --unshare-all --unshare-user --disable-userns --ro-bind / / --proc /proc true || exit 77
mkdir teams
cp "$SSG_SOURCE_DIR/examples/bots/starter.jl" teams
"$SSG_CLI" match --teams teams --save out --vertices 8 --games 2 --time 3 --startup 120 --strict >report
