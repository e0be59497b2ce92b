# A team's own upgrade script. `drain-preflight schema profile` lists every key.
version: 1
name: acme
title: Acme's upgrade-nodes.sh
# The drain that it runs on each node.
timeout: 5m
gracePeriod: 120
force: true
deleteEmptyDirData: true
retries: 2
retryDelay: 30s
# What it does around the drains.
maxUnavailable: 2
controlPlaneAlone: true
gates: [all-nodes-ready]
afterwards: returns
waitsFor: node
pause: 1m
# How to change each setting. A fix is given in these terms.
advice:
  timeout: upgrade-nodes.sh --drain-timeout {seconds}
  gracePeriod: upgrade-nodes.sh --grace {seconds}
  maxUnavailable: upgrade-nodes.sh --parallel {count}
  pause: upgrade-nodes.sh --pause {duration}
# For --resume.
resume:
  doneBy: kubelet
  commands:
    - upgrade-nodes.sh --parallel {count} --nodes {hosts}
# For --batch and --propose-batches.
batches:
  each: upgrade-nodes.sh --parallel {count} --nodes {hosts}
  note: Stop at the first run that fails.
