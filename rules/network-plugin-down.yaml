id: network-plugin-down
severity: risk
subject: workload
when: workload.networkPlugin && 2 * workload.brokenPods >= workload.pods
message: >-
  The network plugin {{ workload.id }} is not Ready on {{ workload.brokenPods }} of {{
  count(workload.pods, 'node') }}
why: Evicted pods may not start again there
explanation: >-
  Running pods keep their network while the plugin is down. A new pod gets none, and stays in
  ContainerCreating.
fixes:
  - advice: Get the pods of {{ workload.name }} Ready, and check again.
examples:
  - matches: true
    facts: {workload.networkPlugin: true, workload.brokenPods: 3, workload.pods: 6}
  - matches: false
    facts: {workload.networkPlugin: true, workload.brokenPods: 1, workload.pods: 6}
