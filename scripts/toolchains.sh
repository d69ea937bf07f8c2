# shellcheck shell=bash
# Finds or installs each toolchain. Every task sources this from the repository's root.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/samurai
oldest_rust=1.93.1
wasm=wasm32-unknown-unknown
# These JVMs live for seconds, too short for the optimising compiler to repay its cost.
brief_jvm="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
# While this is set, a `need_` function prints what it would install, and installs nothing.
only_listing=

fail() {
    echo "error: $*" >&2
    exit 1
}

have() { command -v "$1" >/dev/null; }

# The tag of each language that the core has words for.
languages() { printf '%s\n' core/src/words/*/shells.ftl | cut -d / -f 4; }

locked_version() { sed -n "/^name = \"$1\"\$/{n;s/.*\"\(.*\)\"/\1/p;}" Cargo.lock; }

as_root() {
    if ((EUID == 0)); then
        "$@"
    else
        have sudo || fail "'$1' has to run as root, and there is no sudo"
        sudo "$@"
    fi
}

# once NAME COMMAND…: runs COMMAND unless it has succeeded before. Every clone shares the cache, so
# a second caller waits for the first. An interrupted install leaves no mark, and starts again.
once() {
    local name=$1 log=$cache/$1.log status
    shift
    [[ -e $cache/$name.installed ]] && return
    if [[ $only_listing ]]; then echo "$name, in $cache" && return; fi
    mkdir -p "$cache"
    # Tested afterwards, because a subshell that is a condition would ignore `set -e`.
    set +e
    (
        set -e
        if have flock; then flock 9; fi
        [[ -e $cache/$name.installed ]] && exit
        echo "Installing $name (log: $log)" >&2
        "$@" >"$log" 2>&1 </dev/null 9>&-
        touch "$cache/$name.installed"
    ) 9>"$cache/$name.lock"
    status=$?
    set -e
    if ((status != 0)); then
        tail -n 20 "$log" >&2
        fail "could not install $name"
    fi
}

apt_install() {
    if [[ $only_listing ]]; then echo "$*, with apt as root" && return; fi
    have apt-get || fail "please install: $*"
    mkdir -p "$cache"
    (
        flock 8
        as_root apt-get update -qq || echo "warning: some package lists are out of date"
        as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -qq -y -o DPkg::Lock::Timeout=300 --no-install-recommends "$@"
    ) 8>"$cache/apt.lock" >&2 || fail "could not install: $*"
}

# conda_install NAME PACKAGE…: puts conda-forge's packages in $cache/NAME.
conda_install() {
    local prefix=$cache/$1
    shift
    have micromamba || fail "please install $*, or micromamba so that this script can"
    rm -rf "$prefix"
    micromamba create --yes --quiet --root-prefix "$cache/conda" --prefix "$prefix" \
        --override-channels --channel conda-forge "$@"
}

rustup_install() {
    if [[ $only_listing ]]; then echo "rustup $*" && return; fi
    have rustup || fail "please install Rust, from https://rustup.rs"
    rustup "$@" >&2
}

# The browser

# Puts a cargo that builds for $wasm on the PATH.
need_wasm_rust() {
    local name=rust-$oldest_rust-wasm
    if have rustc && [[ -d $(rustc --print target-libdir --target $wasm) ]]; then return; fi
    # conda-forge comes first because rustup hangs, instead of failing, where its server is out of reach.
    if [[ -e $cache/$name.installed ]] || have micromamba; then
        once "$name" conda_install "$name" {rust,rust-std-$wasm}"=$oldest_rust"
        PATH=$cache/$name/bin:$PATH
    else
        rustup_install target add $wasm
    fi
}

# Vite needs 20.19, or 22.12 and later.
node_is_recent() {
    have npm && node -e 'const [a, b] = process.versions.node.split(".").map(Number);
        process.exit(a > 22 || (a === 22 && b >= 12) || (a === 20 && b >= 19) ? 0 : 1)'
}

# Puts Node.js and the programs of web/package.json on the PATH.
need_node() {
    if ! node_is_recent; then
        [[ -e $cache/node.installed ]] || have micromamba ||
            fail "please install Node.js 22.12 or later, from https://nodejs.org"
        once node conda_install node nodejs=24
        PATH=$cache/node/bin:$PATH
    fi
    (
        cd web
        if have flock; then flock 7; fi
        if cmp -s package-lock.json node_modules/installed.json; then exit; fi
        if [[ $only_listing ]]; then echo "the npm packages, in web/node_modules" && exit; fi
        npm ci --no-audit --no-fund --loglevel=error >&2
        cp package-lock.json node_modules/installed.json
    ) 7<web/package.json
    PATH=$PWD/web/node_modules/.bin:$PATH
}

need_browsers() {
    have "${CHROMIUM:-chromium}" || apt_install chromium
    have "${FIREFOX:-firefox-esr}" || apt_install firefox-esr
    if ! have WebKitWebDriver || ! have xvfb-run; then apt_install webkit2gtk-driver xvfb xauth; fi
}

# Sets `bindgen` to wasm-bindgen's generator, which must be of the library's own version.
need_wasm_bindgen() {
    local name
    name=wasm-bindgen-$(locked_version wasm-bindgen)
    once "$name" cargo install --locked --force --path web/bindgen --debug \
        --target-dir target/wasm --root "$cache/$name"
    # shellcheck disable=SC2034 # for the caller
    bindgen=$cache/$name/bin/samurai-web-bindgen
}

# Kotlin and Swift

build_uniffi_bindgen() {
    # Cargo builds the core for it, though it calls none of it.
    cargo build -p samurai-bindings --features bindgen --bin uniffi-bindgen --target-dir target \
        --config profile.dev.package.samurai-core.opt-level=0
    cp target/debug/uniffi-bindgen "$bindgen"
}

# Sets `bindgen` to UniFFI's generator, which is kept because it takes minutes to build.
need_uniffi_bindgen() {
    bindgen=$cache/uniffi-bindgen-$(locked_version uniffi)
    once "${bindgen##*/}" build_uniffi_bindgen
}

need_maven() { have mvn || apt_install maven default-jdk-headless; }

maven() {
    need_maven
    MAVEN_OPTS="$brief_jvm -Xms512m -Djansi.mode=strip ${MAVEN_OPTS:-}" \
        mvn --batch-mode --no-transfer-progress "$@"
}

# Sets `jdk` to the home of a JDK 21 or later, which Robolectric needs for API 36.
need_jdk() {
    for jdk in "${JAVA_HOME:-}" /usr/lib/jvm/* /Library/Java/JavaVirtualMachines/*/Contents/Home; do
        if grep -Eqs '^JAVA_VERSION="(2[1-9]|[3-9][0-9])' "$jdk/release"; then return; fi
    done
    once jdk-21 conda_install jdk-21 openjdk=21
    jdk=$cache/jdk-21/lib/jvm
}

pom_property() { sed -n "s|.*<$1>\(.*\)</$1>.*|\1|p" android/checks/pom.xml; }

fetch_framework() {
    local artifact
    for artifact in "android-all:$1" "android-all-instrumented:$1-$2"; do
        maven dependency:copy -Dartifact="org.robolectric:$artifact" -DoutputDirectory="$cache/android"
    done
}

# Sets `framework` to the jar with Android's classes and resources. The instrumented copy that
# Robolectric runs is put beside it.
need_framework() {
    local version instrumentation
    version=$(pom_property framework.version)
    instrumentation=$(pom_property framework.instrumentation)
    once "android-$version-$instrumentation" fetch_framework "$version" "$instrumentation"
    # shellcheck disable=SC2034 # for the caller
    framework=$cache/android/android-all-$version.jar
}

# application_id FOLDER: the id that Gradle gave the APK there.
application_id() { sed -n 's/.*"applicationId": "\([^"]*\)".*/\1/p' "$1/output-metadata.json"; }

# Arm under QEMU

arm=aarch64-unknown-linux-gnu

# Puts a cargo that builds for $arm on the PATH.
need_arm_rust() {
    local name=rust-$oldest_rust-arm
    have qemu-aarch64 || apt_install qemu-user
    have aarch64-linux-gnu-gcc || apt_install gcc-aarch64-linux-gnu libc6-dev-arm64-cross
    if [[ -d $(rustc --print target-libdir --target $arm) ]]; then return; fi
    once "$name" conda_install "$name" {rust,rust-std-$arm}"=$oldest_rust"
    PATH=$cache/$name/bin:$PATH
}
