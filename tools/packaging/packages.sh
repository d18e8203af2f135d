# shellcheck shell=bash
# What each job needs from the system, and how to get it. tools/run and tests/run source this.

# The Debian packages of a group.
debian_packages() {
    case $1 in
    build) echo gcc libc6-dev make cmake pkg-config libglib2.0-dev libjson-glib-dev \
        libgraphviz-dev graphviz libcairo2-dev libpango1.0-dev fonts-liberation fonts-dejavu-core ;;
    quick) echo libcriterion-dev libsimde-dev jq libxml2-utils poppler-utils locales \
        fonts-noto-cjk bash-completion git minizinc flatzinc ;;
    slow) echo chromium parallel procps texlive-latex-base texlive-latex-recommended texlive-pictures \
        texlive-luatex lmodern ;;
    package) echo clang g++ git dpkg-dev file binutils man-db minizinc ;;
    lint) echo clang clang-format clang-tidy shellcheck git musl-dev ;;
    minizinc) echo minizinc ;;
    firefox) echo firefox-esr ;;
    node) has npm || echo nodejs npm ;;
    coverage) echo gcovr ;;
    esac
}

say() { echo "${0##*/}: $*" >&2; }

has() { command -v "$1" >/dev/null; }

as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }

install_with_apt() {
    local group package installed missing=()
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n')
    for group; do
        for package in $(debian_packages "$group"); do
            [[ $installed$'\n' == *"installed $package"$'\n'* &&
                $installed$'\n' != *"-installed $package"$'\n'* ]] || missing+=("$package")
        done
    done
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)) && ! { has sudo && { sudo -n true 2>/dev/null || sudo -v; }; }; then
        say "only root can run: apt-get install ${missing[*]}"
        return 1
    fi
    say "installing with apt: ${missing[*]}"
    # One broken package source need not stop the install.
    as_root apt-get update -qq </dev/null >&2 || true
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        "${missing[@]}" </dev/null >&2
}

libraries=(glib-2.0 json-glib-1.0 libcgraph libgvc pangocairo)

# Can the groups be built with what is here, wherever it came from?
can_build() {
    local compiler=${CC:-cc}
    has "${compiler%% *}" && has cmake && has make &&
        pkg-config --exists "${libraries[@]}" 2>/dev/null &&
        { [[ " $* " != *" quick "* ]] || pkg-config --exists criterion; }
}

name_what_is_missing() {
    local also='' fedora='' brew=''
    if [[ " $* " == *" quick "* ]]; then
        also=' criterion'
        fedora=' jq libxml2 poppler-utils, and Criterion from its own releases'
        brew=' criterion jq poppler'
    fi
    say "this needs a C compiler, make, CMake, pkg-config and the libraries ${libraries[*]}$also"
    if ! has apt-get; then
        say "Fedora: sudo dnf install gcc make cmake pkgconf glib2-devel json-glib-devel" \
            "graphviz-devel pango-devel liberation-sans-fonts$fedora"
        say "Homebrew: brew install cmake pkgconf glib json-glib graphviz pango$brew"
    fi
    say "without root: conda env create -f tools/environment.yml && conda activate backtrack"
    return 1
}

# need GROUP...: a user who has all that a build needs is never asked for a password.
need() {
    ((EUID != 0)) && [[ $* == build ]] && can_build && return
    if has dpkg-query && has apt-get; then
        install_with_apt "$@" && return
        ((EUID != 0)) || return 1
    fi
    can_build "$@" || name_what_is_missing "$@"
}

# need_node CHECKOUT: installs the pinned packages of tools/packaging/node in .build/node, and lets
# the shell and node find them.
need_node() {
    local pinned=$1/tools/packaging/node folder=$1/.build/node
    need node
    if ! cmp -s "$pinned/package-lock.json" "$folder/installed.json"; then
        say "installing with npm in $folder"
        mkdir -p "$folder"
        cp "$pinned"/package{,-lock}.json "$folder"
        npm ci --prefix "$folder" --include=dev --ignore-scripts --no-audit --no-fund </dev/null >&2
        cp "$pinned/package-lock.json" "$folder/installed.json"
    fi
    export NODE_PATH=$folder/node_modules PATH=$folder/node_modules/.bin:$PATH
}

# logged FOLDER COMMAND...: silent unless it fails.
logged() {
    local log=$1/build.log
    if ! "${@:2}" </dev/null >>"$log" 2>&1; then
        tail -n 60 "$log" >&2
        say "the build failed; all its messages are in $log"
        return 1
    fi
}

# configure SOURCE FOLDER [CMAKE-OPTION...]
configure() {
    local source=$1 folder=$2
    # CMake refuses a folder that was made before the checkout was moved.
    if ! grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$source" "$folder/CMakeCache.txt"; then
        rm -rf "$folder"
    fi
    mkdir -p "$folder"
    rm -f "$folder/build.log"
    logged "$folder" cmake -S "$source" -B "$folder" "${@:3}"
}

# compile FOLDER TARGET
compile() { logged "$1" cmake --build "$1" --target "$2" --parallel "$(getconf _NPROCESSORS_ONLN)"; }

# build SOURCE FOLDER [CMAKE-OPTION...]
build() { configure "$@" && compile "$2" all; }
