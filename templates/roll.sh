# shellcheck shell=bash disable=SC2034,SC2154,SC2329

upgrade() { "${upgrade_command[@]}" "$1"; }

# The background jobs. bash acts on a signal at once only while it waits for such a job.
running=()

wait_for_jobs() {
  local job failed=no
  for job in "${running[@]}"; do wait "$job" || failed=yes; done
  running=()
  [ "$failed" = no ]
}

# Runs a function for all these nodes at once, and fails if it fails for any.
together() {
  local node
  for node in "${@:2}"; do "$1" "$node" & running+=("$!"); done
  wait_for_jobs
}

# Prints these processes, and all that descend from them.
with_descendants() {
  ps -A -o pid= -o ppid= | awk -v roots="$*" '
    function walk(pid,  child) { print pid; for (child in parent) if (parent[child] == pid) walk(child) }
    { parent[$1] = $2 }
    END { count = split(roots, root, " "); for (i = 1; i <= count; i++) walk(root[i]) }'
}

# bash starts a background job with Ctrl-C ignored, and before version 4 its commands inherit that.
stop() {
  trap '' INT TERM HUP
  if [ ${#running[@]} -gt 0 ]; then
    # shellcheck disable=SC2046 # Each word is a process.
    kill -TERM $(with_descendants "${running[@]}") 2>/dev/null
    wait
  fi
  printf 'Interrupted. Nodes may be left cordoned. drain-preflight --resume shows how to continue.\n' >&2
  exit "$1"
}

ask_checker() {
  local report
  report=$("$checker" "${check_options[@]}" "--max-unavailable=$#" "--wait=$gate_patience" -- "$@") && return
  printf '%s\n' "$report" >&2
  return 1
}

# Waits until these nodes' drains are a go. Nothing is cordoned meanwhile.
gate() {
  [ "$has_gate" = yes ] || return 0
  ask_checker "$@" & running=("$!")
  wait_for_jobs && return
  printf 'Stopped before the cordon of %s. drain-preflight --resume shows how to continue.\n' "$*" >&2
  exit 1
}

heartbeat() { kube get "lease/$1" --namespace=kube-node-lease -o 'jsonpath={.spec.renewTime}' 2>/dev/null; }
is_ready() { [ "$(kube get "node/$1" -o 'jsonpath={.status.conditions[?(@.type=="Ready")].status}' 2>/dev/null)" = True ]; }

# A node that has gone down stays Ready for up to 50 s, so its kubelet must also renew its Lease, as
# it does every 10 s. One renewal may still come before a reboot that the command has only begun.
# Upstream: kubernetes/kubernetes pkg/controller/nodelifecycle, NodeMonitorGracePeriod.
wait_for_node() {
  local began=$SECONDS renewals=0 last='' seen
  while [ $((SECONDS - began)) -lt "$node_patience" ]; do
    if seen=$(heartbeat "$1") && [ -n "$seen" ]; then
      [ -z "$last" ] || [ "$seen" = "$last" ] || renewals=$((renewals + 1))
      last=$seen
    elif [ -z "$last" ] && [ $((SECONDS - began)) -gt 60 ]; then
      # Without a Lease to read, the status is fresh only now.
      renewals=2
    fi
    [ "$renewals" -lt 2 ] || ! is_ready "$1" || return 0
    sleep 1
  done
  printf '%s is not back after %s s.\n' "$1" "$node_patience" >&2
  return 1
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
  gate "$@"
  workloads=$(workloads_on "$@") && unready_before=$(unready_pods '') &&
    kube cordon "${nodes[@]}" && together drain "$@" && together upgrade "$@" &&
    together wait_for_node "$@" && kube uncordon "${nodes[@]}" &&
    note 'Waiting for the evicted workloads.' && wait_for_pods && return
  printf 'That batch failed, and its nodes stay cordoned. drain-preflight --resume shows how to continue.\n' >&2
  exit 1
}

roll() {
  checker=${DRAIN_PREFLIGHT:-drain-preflight} has_gate=yes gate_patience=30m node_patience=1800
  while :; do
    case ${1-} in
      --no-gate) has_gate=no ;;
      --wait=?*) gate_patience=${1#*=} ;;
      --wait) gate_patience=${2-}; shift ;;
      --allow-data-loss) allow_data_loss=yes ;;
      --confirm=?*) confirmed+="${1#*=} " ;;
      --confirm) confirmed+="${2-} "; shift ;;
      -*) refuse "roll has no option $1. It takes --allow-data-loss, --confirm, --wait and --no-gate." ;;
      *) break ;;
    esac
    shift
  done
  [ $# -gt 0 ] || refuse 'roll needs the command that upgrades a node. It is given the name of each.'
  command -v "$1" >/dev/null || refuse "$1 is no command that can be run. Give its path, and make it executable."
  [ "$has_gate" = no ] || command -v "$checker" >/dev/null ||
    refuse 'roll checks each batch with drain-preflight, which is not on the PATH. Install it, set DRAIN_PREFLIGHT to its path, or give --no-gate.'
  upgrade_command=("$@")
  trap 'stop 130' INT
  trap 'stop 143' TERM
  trap 'stop 129' HUP
  check_cluster
  batches
  step 'Done. Every node is upgraded.'
}
