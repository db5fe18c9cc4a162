#!/bin/sh
# Installs into a scratch folder, far from the configured prefix, and checks what is there.
set -eu
for tool in desktop-file-validate appstreamcli update-mime-database; do
  command -v $tool >/dev/null || exit 77
done

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
meson install -C "$1" --no-rebuild --quiet --destdir "$scratch"
bin=$(dirname "$(find "$scratch" -name shannon-cli -path '*/bin/*')")
share=$bin/../share

desktop-file-validate "$share"/applications/*.desktop
grep -q '^Comment\[de\]=' "$share"/applications/*.desktop

# The project has no web address, and invents none.
if appstreamcli validate --no-net "$share"/metainfo/*.xml | grep '^[EWI]:' | grep -v 'url-.*missing'; then
  exit 1
fi

update-mime-database "$share/mime" 2>/dev/null
grep -q 'application/x-shannon-game:\*\.ssg' "$share/mime/globs2"

# The manual page and the completion know every command.
for command in $("$bin/shannon-cli" --help | sed -n 's/^  \([a-z]*\) .*/\1/p'); do
  grep -q "^\.B[IR] $command " "$share/man/man6/shannon-cli.6"
  grep -q "choices='.*\<$command\>.* --version'" "$share/bash-completion/completions/shannon-cli"
done

# A program finds the files beside it: with a stand-in for Julia, the adapter's path shows.
mkdir "$scratch/path"
printf '#!/bin/sh\necho "%s" >&2\n' "\$2" >"$scratch/path/julia"
chmod +x "$scratch/path/julia"
cd "$scratch"
PATH=$scratch/path:$PATH "$bin/shannon-cli" match "$share/shannon/examples/bots/starter.jl" random --games 2 |
  grep -q "$scratch/.*/share/shannon/examples/bots/adapter.jl"

# So does a Python bot find the module.
printf 'import shannon\nprint(shannon.__file__)\nshannon.serve(lambda game, side: 1)\n' >bot.py
echo 'edge s t' | "$bin/shannon-cli" move - --level bot.py 2>&1 | grep -q "$scratch/.*/share/shannon/python/shannon/"
