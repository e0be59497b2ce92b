version: 1
name: aks
title: Azure AKS node pools
recognisedBy: [label: kubernetes.azure.com/agentpool]
rank: 7
poolLabels: [kubernetes.azure.com/agentpool]
leavesOut: type=virtual-kubelet
timeout: 30m
force: true
deleteEmptyDirData: true
gates: [budgets-satisfiable]
afterwards: reimaged
surge: { coversBatch: true, setsWidth: true, inAnyZone: true }
waitsFor: node
advice:
  timeout: az aks nodepool update --drain-timeout {minutes}
  timeoutRange: [5m, 24h]
  maxUnavailable: az aks nodepool update --max-surge {count}
  pause: az aks nodepool update --node-soak-duration {minutes}
  longestPause: 30m
resume:
  commands:
    - az aks nodepool upgrade -g GROUP --cluster-name CLUSTER -n POOL -k VERSION
notes:
  - AKS drains as many nodes at a time as it has surge nodes. Give the pool's max surge as --surge.
  - The zone of a surge node is not known beforehand, so a pod that needs its own zone is at risk.
  - Give the pool's node soak duration as --pause.
sources:
  - MicrosoftDocs/azure-aks-docs 06cb620, articles/aks/upgrade-aks-node-pools-rolling.md
  - MicrosoftDocs/azure-aks-docs 10177cc, articles/aks/upgrade-options.md
unconfirmed:
  - The drain's flags and the order of nodes and pools, which those pages do not give.
