# shellcheck shell=sh
# What the scripts in this folder share. Each sets $root to the top of the checkout first.

: "${root:?}"

run_packages='gcc libc6-dev meson pkg-config gettext libgtk-4-dev libadwaita-1-dev adwaita-icon-theme librsvg2-common graphviz libgraphviz-dev libxml2-dev libgsound-dev libcanberra-pulse sound-theme-freedesktop bubblewrap'
run_words='a C compiler, meson, pkg-config, gettext, and the development files of GTK 4, libadwaita, libxml2, GSound and Graphviz'
run_commands='cc meson pkg-config msgfmt'
run_modules='gtk4 libadwaita-1 libcgraph libxml-2.0 gsound'

# install_packages 'DEBIAN PACKAGES' 'WHAT THEY ARE' 'COMMANDS' 'PKG-CONFIG MODULES'
# With apt, installs the packages that are missing. Elsewhere, names them if anything is missing.
install_packages() {
  if command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
    install_with_apt "$1"
    return
  fi

  missing=
  for program in $3; do
    command -v "$program" >/dev/null || missing="$missing $program"
  done
  for module in $4; do
    pkg-config --exists "$module" 2>/dev/null || missing="$missing $module"
  done
  if [ -n "$missing" ]; then
    printf 'Missing:%s\nInstall %s, and run this again.\nOn Debian the packages are: %s\n' \
      "$missing" "$2" "$1" >&2
    exit 1
  fi
}

install_with_apt() {
  missing=
  for package in $1; do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
      missing="$missing $package"
  done
  [ -n "$missing" ] || return 0

  echo "Installing missing packages:$missing"
  sudo=
  if [ "$(id -u)" -ne 0 ]; then
    sudo=sudo
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. As root, run: apt-get install$missing" >&2
      exit 1
    fi
  fi
  $sudo apt-get update -qq || echo 'The package lists could not all be updated; trying anyway.' >&2
  # shellcheck disable=SC2086 # one word for each package
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
}

install_for_running() {
  install_packages "$run_packages" "$run_words" "$run_commands" "$run_modules"
}

install_for_testing() {
  install_packages "$run_packages check libjson-glib-dev locales xvfb xauth xdotool dbus-daemon
  fonts-cantarell poppler-utils python3 python3-networkx python3-gi gir1.2-atspi-2.0 at-spi2-core desktop-file-utils appstream shared-mime-info" \
    "$run_words; also Check, json-glib, the locale sources, Xvfb with xvfb-run, xdotool, D-Bus, Poppler's tools, and Python with AT-SPI" \
    "$run_commands localedef xvfb-run xdotool dbus-run-session python3" "$run_modules check json-glib-1.0"
}

# A tool that cannot be had leaves its test to say that it was skipped. Debian has no Julia.
install_for_thorough_testing() {
  (install_packages 'texlive-latex-base texlive-pictures' 'pdfLaTeX with TikZ' pdflatex '') || true
  PATH=$PATH:$root/_build-julia/bin
  if ! command -v julia >/dev/null && command -v micromamba >/dev/null; then
    micromamba create --yes --quiet --prefix "$root/_build-julia" --channel conda-forge julia || true
  fi
}

install_for_linting() {
  install_packages 'clang-format clang-tidy shellcheck flake8 mypy' \
    'clang-format, clang-tidy, ShellCheck, flake8 and mypy' 'clang-format clang-tidy shellcheck flake8 mypy' ''
}

# build FOLDER [MESON OPTION...]
build() {
  folder=$1
  shift
  if [ -f "$folder/build.ninja" ]; then
    meson configure "$folder" "$@" >/dev/null
  else
    meson setup "$folder" "$root" -Dgraphviz=enabled -Dsound=enabled "$@"
  fi
  meson compile -C "$folder"
}
