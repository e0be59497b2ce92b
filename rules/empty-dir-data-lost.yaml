id: empty-dir-data-lost
severity: warning
subject: pod
when: pod.evicted && !pod.finished && size(pod.emptyDirs) > 0 && drain.deleteEmptyDirData
message: >-
  {{ workload.id }} loses the data in emptyDir {{ pod.emptyDirs }}
explanation: Evicted pods lose what their emptyDir volumes hold. Check that it is scratch data.
