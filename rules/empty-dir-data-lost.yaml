id: empty-dir-data-lost
severity: warning
subject: pod
inImpactTable: true
settledBy: [scratch]
causedBy: [emptyDir]
when: >-
  pod.evicted && !pod.finished && size(pod.emptyDirsWithData) > 0 && drain.deleteEmptyDirData
message: >-
  {{ workload.id }} loses the data in emptyDir {{ pod.emptyDirsWithData }}
explanation: >-
  Evicted pods lose what their emptyDir volumes hold. Check that it is scratch data, and declare it
  so.
