title: kured, the reboot daemon
force: true
deleteEmptyDirData: true
advice:
  timeout: kured --drain-timeout={duration}
  noTimeout: kured --drain-timeout=0
  gracePeriod: kured --drain-grace-period={seconds}
  skipWait: kured --skip-wait-for-delete-timeout={seconds}
  maxUnavailable: kured --concurrency={count}
notes:
  - Nodes reboot in whichever order they take the lock.
  - With --force-reboot, a node reboots even when its drain fails.
sources:
  - kubereboot/kured 51220cc, cmd/kured/main.go
