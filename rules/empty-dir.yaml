id: empty-dir
severity: blocker
subject: pod
explains: [empty-dir]
settledBy: [scratch]
causedBy: [emptyDir]
when: pod.evicted && !pod.finished && size(pod.emptyDirs) > 0 && !drain.deleteEmptyDirData
message: >-
  {{ workload.id }} has emptyDir {{ pod.emptyDirs }}, which kubectl refuses to delete
groupTitle: workloads have emptyDir volumes, which kubectl refuses to delete
explanation: >-
  A pod with an emptyDir volume stops the drain. Memory-backed ones count too. Most hold only
  scratch files, but kubectl cannot know that.
fixes:
  - action: delete-emptydir-data
  - edit: >-
      turn emptyDir {{ pod.emptyDirs }} into an `ephemeral` volume, or drop it
    advice: Give {{ workload.name }} scratch space that kubectl does not refuse
    cost: safe
examples:
  - matches: true
    facts: {pod.evicted: true, pod.emptyDirs: [tmp]}
  - matches: false
    facts: {pod.evicted: true, pod.emptyDirs: [tmp], pod.finished: true}
