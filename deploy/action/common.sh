# shellcheck shell=bash
# What the steps of action.yml share. It runs under macOS's bash 3.2 too.

work=$(mktemp -d "$RUNNER_TEMP/drain-preflight.XXXXXX")
trap 'rm -rf "$work"' EXIT

fail() {
  echo "::error title=drain-preflight could not check::$1"
  exit 2
}

# Prints each word of the text, with a NUL after it. Quotes work as in a shell, and nothing is expanded.
words_of() {
  [[ -z ${1//[[:space:]]/} ]] || xargs printf '%s\0' <<<"$1"
}

# Adds the options in $ARGS to the array `command`, and the kubeconfig if there is one.
add_options() {
  local word
  words_of "$ARGS" >"$work/args" || fail "args has a quote that is not closed: close it"
  while IFS= read -r -d '' word; do command+=("$word"); done <"$work/args"
  if [[ -n $KUBECONFIG_TEXT ]]; then
    printf '%s\n' "$KUBECONFIG_TEXT" >"$work/kubeconfig"
    command+=(--kubeconfig "$work/kubeconfig")
  fi
}

# Prints a file in which the runner must not look for commands, since it may quote a manifest.
show() {
  local token=$RANDOM$RANDOM$RANDOM
  [[ -s $1 ]] || return 0
  echo "::stop-commands::$token"
  cat "$1"
  printf '\n::%s::\n' "$token"
}
