title: Azure AKS node pools
timeout: 30m
force: true
deleteEmptyDirData: true
afterwards: reimaged
surge: 1
advice:
  timeout: az aks nodepool update --drain-timeout {minutes}
  timeoutRange: [5m, 24h]
  maxUnavailable: az aks nodepool update --max-surge {count}
notes:
  - AKS drains as many nodes at a time as it has surge nodes.
sources:
  - MicrosoftDocs/azure-aks-docs 06cb620, articles/aks/upgrade-aks-node-pools-rolling.md
unconfirmed:
  - The drain's flags, which that page does not give.
