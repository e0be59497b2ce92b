# shellcheck shell=bash disable=SC2034 # The generated steps read is_done.
set -uo pipefail
skipped=0 waits=yes allow_data_loss=no answer=ask is_done=no

step() { printf '==> %s\n' "$1" >&2; is_done=yes; }
note() { printf '    %s\n' "$1" >&2; }
fail() { printf 'That step failed. Each is safe to run again.\n' >&2; exit 1; }
refuse() { printf 'REFUSED: %s\n' "$1" >&2; exit 2; }
skip() { note "SKIPPED, since $1."; skipped=$((skipped + 1)) is_done=no; return 1; }

# Takes what the cluster holds, what the step expects, and each value that shows it to be done.
is_due() {
  local found=$1 expected=$2 done_value
  [ "$found" = "$expected" ] && return
  for done_value in "${@:3}"; do
    if [ "$found" = "$done_value" ]; then note 'It is so already.'; return 1; fi
  done
  waits=no
  skip "it has changed since the check: expected ${expected:-no object}, and found $(printf %s "${found:-no object}" | tr -d '[:cntrl:]')"
}

is_approved() {
  local reply
  if [ "$answer" = ask ] && [ -t 0 ]; then
    read -r -p '    Run this step? [y/N] ' reply
    case $reply in [yY] | [yY][eE][sS]) return ;; esac
    waits=no
    skip 'you declined it'
  elif [ "$answer" = no ]; then
    waits=no
    skip 'it does harm, and --safe-only is given'
  fi
}

may_lose_data() { [ "$allow_data_loss" = yes ] || skip 'it loses data and needs --allow-data-loss'; }
may_wait() { [ "$waits" = yes ] || { note 'Not waiting, since a change was skipped.'; return 1; }; }

usage() {
  printf 'usage: bash %s prepare [--yes] [--allow-data-loss] | prepare --safe-only | restore\n' "$0" >&2
  exit 2
}

main() {
  case "$*" in
    restore | prepare) ;;
    'prepare --yes') answer=yes ;;
    'prepare --safe-only') answer=no ;;
    'prepare --allow-data-loss') allow_data_loss=yes ;;
    'prepare --yes --allow-data-loss' | 'prepare --allow-data-loss --yes') answer=yes allow_data_loss=yes ;;
    *) usage ;;
  esac
  check_cluster
  "$1"
}
