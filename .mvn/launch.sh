# Sourced by examples/run and snake-bench/run, which set $root to the top of the repository.

# launch MODULE [ARGS]: builds the module's jar if it is stale, then replaces this process with it, so that
# the program has the caller's directory, input and signals, and the caller has its exit status.
launch() {
  local module=$1 options=() file
  shift
  build_if_stale "$module"
  for file in "$root/$module/jvm.options" "$root/$module/jvm-$(uname -s | tr '[:upper:]' '[:lower:]').options"; do
    if [[ -f $file ]]; then options+=("@$file"); fi
  done
  # The odd expansion is for macOS's bash 3, which takes an empty array for an unset one.
  exec "${JAVA_HOME:+$JAVA_HOME/bin/}java" ${options[@]+"${options[@]}"} -jar "$(jar_of "$module")" "$@"
}

jar_of() {
  echo "$root/$1/target/${1##*/}.jar"
}

# The stamp is dated from the start of the last good build, so an edit made during a build is not missed.
# Deleting a source changes the date of its folder, so that is noticed too.
is_stale() (
  cd "$root"
  shopt -s nullglob
  [[ ! -f $(jar_of "$1") || ! -f $1/target/launch.stamp ]] ||
    [[ -n $(find pom.xml examples/pom.xml {snake-core,snake-bot,"$1"}/{pom.xml,src/main} \
      {examples/shared,"$1"}/*/{pom.xml,src/main} \
      -newer "$1/target/launch.stamp" -print -quit) ]]
)

build_if_stale() {
  local target=$root/$1/target
  is_stale "$1" || return 0
  if [[ -t 2 ]]; then echo "Building $1..." >&2; fi
  mkdir -p "$target"
  touch "$target/launch.started"
  if ! (cd "$root" && mvn -B -q -Dquick -Dmaven.test.skip -pl "$1" -am package) </dev/null >"$target/launch.log" 2>&1; then
    cat "$target/launch.log" >&2
    echo "Could not build $1." >&2
    exit 1
  fi
  touch -r "$target/launch.started" "$target/launch.stamp"
}
