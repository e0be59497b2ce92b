# shellcheck shell=bash
set -uo pipefail
approval=ask allow_data_loss=no dry_run=no may_wait=yes confirmed=' ' title='' left=()

# Each step defines `look`, which prints the fields that it changes, and `change`. These run them.
say() { printf '==> %s\n' "$1" >&2; }
step() { title=$1; say "$1"; }
note() { printf '    %s\n' "$1" >&2; }
refuse() { printf 'REFUSED: %s\n' "$1" >&2; exit 2; }
leave() { left+=("$1"); }
show_change() { declare -f change | sed -e '1,2d' -e '$d' -e 's/^/    /' >&2; }

skip() {
  note "SKIPPED, because $1."
  leave "$title: skipped, because $1."
  [ "$dry_run" = no ] || show_change
  return 1
}

# The waits are for changes that were made, and would time out without this one.
skip_change() { may_wait=no; skip "$1"; }

# `restore` goes on after a failure, and `prepare` stops.
fail() {
  leave "$title: it failed. Each step is safe to run again."
  [ "$verb" = restore ] || finish ''
  return 1
}

finish() {
  local item lead='NOT READY'
  [ "$verb" = prepare ] || lead='NOT RESTORED'
  [ "$dry_run" = no ] || say 'That was a dry run. Nothing was changed.'
  if [ "${#left[@]}" -gt 0 ]; then
    say "$lead. This is left:"
    for item in "${left[@]}"; do note "- $item"; done
  elif [ "$dry_run" = no ]; then
    say "${1-}"
  fi
  for item in "${@:2}"; do note "$item"; done
  exit $((${#left[@]} > 0))
}

# Takes what the step expects to find, and each value that shows it to be done.
is_due() {
  local found done_value
  is_done=no
  found=$(look) || { fail; return; }
  [ "$found" = "$1" ] && return
  for done_value in "${@:2}"; do
    if [ "$found" = "$done_value" ]; then note 'Already done.'; is_done=yes; return 1; fi
  done
  skip_change "it has changed since the check: expected ${1:-no object}, and found $(printf %s "${found:-no object}" | tr -d '[:cntrl:]')"
}

ask() {
  local reply=''
  if [ "$dry_run" = yes ]; then note "Would ask: $1"; return; fi
  read -r -p "    $1 [y/N] " reply
  case $reply in [yY] | [yY][eE][sS]) ;; *) return 1 ;; esac
}

can_ask() { [ -t 0 ] && [ "$approval" != no ]; }
is_named() { [[ $confirmed == *" $1 "* ]]; }

is_approved() {
  if [ "$approval" = yes ]; then
    return
  elif can_ask; then
    ask 'Run this step?' || skip_change 'you declined it'
  else
    skip_change 'it causes downtime or weakens a protection, and needs --yes'
  fi
}

# Takes the step's name for --confirm, and its question. --yes is no answer to that.
is_confirmed() {
  if is_named "$1"; then
    return
  elif can_ask; then
    ask "$2" || skip_change 'you declined it'
  else
    skip_change "it needs an answer. $2 If so, give --confirm $1"
  fi
}

may_lose_data() { [ "$allow_data_loss" = yes ] || skip 'it loses data and needs --allow-data-loss'; }
should_wait() { [ "$may_wait" = yes ] || { note 'Not waiting, because a change was skipped.'; return 1; }; }

apply() {
  if [ "$dry_run" = yes ]; then show_change; else change || fail; fi
}

# A mark is the annotation that keeps a step's undo in the cluster.
# Takes a namespace, an object, the annotation's key, and how its value starts.
mark() { marked=("--namespace=$1" "$2") mark_key=$3 mark_value=$4; }
read_mark() { kube get "${marked[@]}" --ignore-not-found -o "jsonpath={.metadata.annotations.$mark_key}"; }
write_mark() { kube annotate "${marked[@]}" "$mark_key=$mark_value${1-}" >/dev/null; }

# The mark comes before the change, so that no change is without its undo. Given `copy`, it ends
# with what that function prints: the object that is about to be deleted.
set_mark() {
  local found ending=''
  found=$(read_mark) || fail
  [[ $found == "$mark_value"* ]] && return
  [ -z "$found" ] || { skip_change 'another plan has marked it since the check'; return; }
  [ "$dry_run" = no ] || return 0
  if [ $# -gt 0 ]; then ending="$("$1")}}" || fail; fi
  write_mark "$ending" || fail
}

# A new object can be marked only once it exists, so no signal may come between the two.
create_and_mark() {
  if [ "$dry_run" = yes ]; then show_change; else (trap '' HUP INT TERM; change && write_mark) || fail; fi
}

# `restore` undoes only what `prepare` did. Somebody else may have made the same change to last.
is_marked() {
  local found
  is_done=no
  found=$(read_mark) || { fail; return; }
  [[ $found == "$mark_value"* ]] || { note 'Nothing to undo.'; return 1; }
}

undo() { apply && is_done=yes; }

clear_mark() {
  [ "$is_done" = yes ] && [ "$dry_run" = no ] || return 0
  # The undo may have deleted the marked object.
  [ -z "$(read_mark)" ] || kube annotate "${marked[@]}" "$mark_key-" >/dev/null || fail
}

list_marks() {
  # shellcheck disable=SC2016 # These are variables of the Go template.
  kube get "$1" --all-namespaces -o go-template='
{{- range $object := .items}}{{range $key, $value := .metadata.annotations}}
{{- if eq (printf "%.24s" $key) "drain-preflight/prepared"}}
{{- if not (and (eq $object.kind "ReplicaSet") $object.metadata.ownerReferences)}}
{{- $object.kind}} {{with $object.metadata.namespace}}{{.}}/{{end}}{{$object.metadata.name}} {{$key}}{{"\n"}}
{{- end}}{{end}}{{end}}{{end}}'
}

# Finds what the script of a later check has changed. Takes the marks that are known not to be ours.
find_other_marks() {
  local found line
  [ "${#left[@]}" = 0 ] && [ "$dry_run" = no ] || return 0
  found=$(list_marks nodes,namespaces,pdb,deployments,replicasets,replicationcontrollers,hpa,jobs,resourcequotas,priorityclasses,serviceaccounts,validatingwebhookconfigurations,mutatingwebhookconfigurations) ||
    note 'The search for changes by other scripts is incomplete. A new check lists them.'
  # Not every cluster has these kinds.
  found+=$'\n'$(list_marks validatingadmissionpolicybindings 2>/dev/null; list_marks scaledobjects.keda.sh 2>/dev/null)
  while read -r line; do
    if [ -n "$line" ] && [[ $(printf '|%s|' "$@") != *"|$line|"* ]]; then
      leave "${line% *} was changed by another script. Run the check again with -o script, and its restore undoes that."
    fi
  done <<<"$found"
}

# Takes the uids of which the cluster that was checked has at least one. `look` prints this one's.
has_uid() {
  local found uid
  found=$(look) || refuse 'cannot tell which cluster this is. Check the context.'
  for uid in "$@"; do [[ $found == *"$uid"* ]] && return; done
  return 1
}

confirm_cluster() {
  is_named cluster || { can_ask && ask 'Nothing shows that this is the cluster that was checked. Is it?'; } ||
    refuse 'nothing shows that this is the cluster that was checked. If it is, give --confirm cluster.'
}

usage() {
  printf 'usage: bash %s prepare [--yes] [--allow-data-loss] [--confirm NAME]... [--dry-run]\n' "$0" >&2
  printf '       bash %s prepare --safe-only [--confirm NAME]... [--dry-run]\n' "$0" >&2
  printf '       bash %s restore [--dry-run]\n' "$0" >&2
  exit 2
}

main() {
  local options=''
  verb=${1-}
  case $verb in prepare | restore) shift ;; *) usage ;; esac
  while [ $# -gt 0 ]; do
    case $verb:$1 in
      *:--dry-run) dry_run=yes ;;
      *:--confirm=?*) confirmed+="${1#*=} " ;;
      *:--confirm) [ $# -gt 1 ] || usage; confirmed+="$2 "; shift ;;
      prepare:--yes) approval=yes options+=' harm' ;;
      prepare:--allow-data-loss) allow_data_loss=yes options+=' harm' ;;
      prepare:--safe-only) approval=no options+=' safe' ;;
      *) usage ;;
    esac
    shift
  done
  [[ $options != *harm* || $options != *safe* ]] || usage
  check_cluster
  "$verb"
}
