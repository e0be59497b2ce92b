about: One plan with every kind of step that has an undo.
nodes: {n1: {}, n2: {}, n3: {}}
steps:
  - workload: {name: istiod, at: [n1]}
  - pdb: {name: istiod, minAvailable: 1}
  - workload: {name: cache, at: [n1]}
  - pdb: {name: cache, maxUnavailable: 0}
  - workload: {name: web, at: [n1, n2], labels: {tier: front}}
  - workload: {name: cart, at: [n2, n3], labels: {tier: front}}
  # A pod that turns Ready updates only one of its budgets, so the budgets come afterwards.
  - kubectl: rollout status deployment/web
  - pdb: {name: web, maxUnavailable: 1}
  - pdb: {name: front, maxUnavailable: 1, selector: {matchLabels: {tier: front}}}
  - workload: {name: twin, at: [n1, n2]}
  - kubectl: rollout status deployment/twin
  - pdb: {name: twin, maxUnavailable: 1}
  - pdb: {name: twin-again, maxUnavailable: 1, selector: {matchLabels: {app: twin}}}
  - workload: {kind: Pod, name: shell, at: [n1], stop: 5}
  - kubectl: create priorityclass gold --value=1000
  - workload: {name: api, namespace: strict, at: [n1, n1], cpu: 500m, pod: {priorityClassName: gold}}
  - pdb: {name: api, namespace: strict, maxUnavailable: 1}
  - kubectl: delete priorityclass gold
  - kubectl: label namespace strict pod-security.kubernetes.io/enforce=restricted
  - kubectl: -n strict create quota team --hard=requests.cpu=100m
  - webhook:
      app: absent
      namespace: strict
      spec: {namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: strict}}}
