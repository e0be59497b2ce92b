id: scheduler-oversleeps
severity: warning
subject: effect
when: effect.kind == 'overslept'
message: >-
  A replacement for {{ workload.id }} {{ effect.certain ? 'stays' : 'may stay' }} Pending for five
  minutes, because the scheduler does not notice that the pod in its way is gone
explanation: >-
  From 1.32, a deleted pod wakes a Pending one only if it matches all of that one's anti-affinity
  terms. Nor does it wake a pod whose affinity asks for its own kind. Later patch releases may
  not have this fault.
