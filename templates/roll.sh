# shellcheck shell=bash disable=SC2034,SC2154,SC2329

upgrade() { "${upgrade_command[@]}" "$1"; }

# Runs a function for all these nodes at once, and fails if it fails for any.
together() {
  local node job jobs=() failed=no
  for node in "${@:2}"; do "$1" "$node" & jobs+=("$!"); done
  for job in "${jobs[@]}"; do wait "$job" || failed=yes; done
  [ "$failed" = no ]
}

# Prints a line for each running or Pending pod: its namespace, its controller, its node, and Ready if it is.
list_pods() {
  # shellcheck disable=SC2016 # These are variables of the Go template.
  kube get pods "$@" -o go-template='{{range $pod := .items}}{{range .metadata.ownerReferences}}
    {{- if and .controller (ne .kind "Job") (ne .kind "DaemonSet") (ne .kind "Node") (not $pod.metadata.deletionTimestamp)}}
    {{- if or (eq $pod.status.phase "Running") (eq $pod.status.phase "Pending")}}
    {{- $pod.metadata.namespace}} {{.kind}}/{{.name}} {{or $pod.spec.nodeName "-"}}
    {{- range $pod.status.conditions}}{{if and (eq .type "Ready") (eq .status "True")}} Ready{{end}}{{end}}{{"\n"}}
    {{- end}}{{end}}{{end}}{{end}}'
}

workloads_on() {
  local node
  for node in "$@"; do list_pods --all-namespaces "--field-selector=spec.nodeName=$node" || return; done | cut -d' ' -f1,2 | sort -u
}

# Prints the workload of each of their pods that is not Ready, and whose node is not the one given.
unready_pods() {
  local namespace
  for namespace in $(cut -d' ' -f1 <<<"$workloads" | uniq); do list_pods "--namespace=$namespace" || return; done |
    awk -v skipped="$1" '$4 == "" && $3 != skipped { print $1, $2 }' | { grep -Fx "$workloads" || true; } | sort
}

# Waits until no evicted workload has more unready pods than before the drain. It looks twice, since
# a StatefulSet creates its next pod only a moment after the last one is Ready.
wait_for_pods() {
  local began=$SECONDS clean=0 skipped='' found='the evicted workloads'
  while [ $((SECONDS - began)) -lt "$pod_patience" ]; do
    # A pod that no node takes may be waiting for a later node.
    [ $((SECONDS - began)) -lt "$scheduling_patience" ] || skipped=-
    if found=$(unready_pods "$skipped") && found=$(comm -13 <(echo "$unready_before") <(echo "$found") | uniq) && [ -z "$found" ]
    then clean=$((clean + 1)); else clean=0; fi
    [ "$clean" -lt 2 ] || return 0
    sleep 2
  done
  printf 'The nodes are back, but these are still not Ready. drain-preflight --resume shows how to continue.\n%s\n' "$found" >&2
  exit 1
}

batch() {
  local nodes=("${@/#/node/}") workloads unready_before
  step "upgrade $*"
  workloads=$(workloads_on "$@") && unready_before=$(unready_pods '') &&
    kube cordon "${nodes[@]}" && together drain "$@" && together upgrade "$@" &&
    kube wait --for=condition=Ready --timeout=30m "${nodes[@]}" && kube uncordon "${nodes[@]}" &&
    note 'Waiting for the evicted workloads.' && wait_for_pods && return
  printf 'That batch failed, and its nodes stay cordoned. drain-preflight --resume shows how to continue.\n' >&2
  exit 1
}

roll() {
  while :; do
    case ${1-} in
      --allow-data-loss) allow_data_loss=yes ;;
      --confirm=?*) confirmed+="${1#*=} " ;;
      --confirm) confirmed+="${2-} "; shift ;;
      *) break ;;
    esac
    shift
  done
  [ $# -gt 0 ] || refuse 'roll needs the command that upgrades a node. It is given the name of each.'
  upgrade_command=("$@")
  check_cluster
  batches
  step 'Done. Every node is upgraded.'
}
