id: foreign-finalizer
severity: predicted
subject: obstacle
explains: [finalizer]
settledBy: [waiver]
causedBy: [finalizers]
when: "true"
message: >-
  Pod {{ pod.namespace }}/{{ pod.name }} {{ pod.terminating ? 'is stuck Terminating on' : 'has' }}
  finalizer {{ pod.finalizers }}
why: >-
  {{ obstacle.certain ? 'The drain waits until the finalizer is removed, and nothing removes it' :
  'The drain depends on whether a controller removes that finalizer' }}
groupTitle: workloads have pods with finalizers that may keep the drain waiting
explanation: >-
  A finalizer keeps a pod's object, and so the drain, waiting until some controller removes it. No
  snapshot shows whether that controller is running. Five minutes past its grace period, the pod is
  assumed to be stuck.
fixes:
  - action: skip-wait
  - action: raise-timeout
  - action: remove-finalizers
  - edit: >-
      remove finalizer {{ pod.finalizers }} from the pods
    advice: Remove the finalizer from the pods of {{ workload.name }}, if nothing needs it
    cost: safe
