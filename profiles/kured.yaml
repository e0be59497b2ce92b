version: 1
name: kured
title: kured, the reboot daemon
recognisedBy: [daemon: kured]
rank: -1
settings: kured
force: true
deleteEmptyDirData: true
slides: true
waitsFor: node
advice:
  timeout: kured --drain-timeout={duration}
  noTimeout: kured --drain-timeout=0
  gracePeriod: kured --drain-grace-period={seconds}
  skipWait: kured --skip-wait-for-delete-timeout={seconds}
  maxUnavailable: kured --concurrency={count}
  pause: kured --lock-release-delay={duration}
resume:
  doneBy: nothing
notes:
  - Nodes reboot in whichever order they take the lock.
  - With --force-reboot, a node reboots even when its drain fails.
  - A variable such as KURED_DRAIN_TIMEOUT outranks its flag, so change the one that is set.
  - Its time windows, its Prometheus alerts and a renamed lock are not read.
  - Give its --lock-release-delay as --pause.
sources:
  - kubereboot/kured 51220cc, cmd/kured/main.go, pkg/daemonsetlock and pkg/blockers
