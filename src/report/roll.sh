# shellcheck shell=bash disable=SC2034,SC2329
upgrade() { "${upgrade_command[@]}" "$1"; }

# Runs a function for all these nodes at once, and fails if it fails for any.
together() {
  local node job jobs=() failed=no
  for node in "${@:2}"; do
    "$1" "$node" &
    jobs+=("$!")
  done
  for job in "${jobs[@]}"; do wait "$job" || failed=yes; done
  [ "$failed" = no ]
}

batch() {
  local nodes=("${@/#/node/}")
  step "upgrade $*"
  kube cordon "${nodes[@]}" && together drain "$@" && together upgrade "$@" &&
    kube wait --for=condition=Ready --timeout=30m "${nodes[@]}" && kube uncordon "${nodes[@]}" && return
  printf 'That batch failed, and its nodes stay cordoned. drain-preflight --resume says how to go on.\n' >&2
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
