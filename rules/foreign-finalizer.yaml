id: foreign-finalizer
severity: predicted
subject: obstacle
explains: [finalizer]
settledBy: [waiver]
when: "true"
message: >-
  Pod {{ pod.namespace }}/{{ pod.name }} {{ pod.terminating ? 'is terminating, and held by' :
  'has' }} finalizer {{ pod.finalizers }}{{ obstacle.certain ? '' : ': it depends on whether a
  controller removes that' }}
explanation: >-
  A finalizer keeps a pod's object, and so the drain, waiting until some controller removes it. No
  snapshot shows whether that controller is running. Five minutes past its grace period, the pod
  is taken to be stuck.
fixes:
  - action: skip-wait
  - action: raise-timeout
  - action: remove-finalizers
  - edit: >-
      remove finalizer {{ pod.finalizers }} from the pods
    advice: >-
      let the pods of {{ workload.name }} go without it, if nothing needs it
    cost: safe
