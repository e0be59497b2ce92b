version: 1
drain:
  timeout: 6m
  gracePeriod: 300
  force: true
  deleteEmptyDirData: true
maxUnavailable: 1
allowances:
  volume-release: 30s
failOn: risk
rules: [rules]
disabledRules: [single-replica-down]
waivers:
  - rule: budget-never-allows
    objects: [shop/redis*]
    reason: Moved by hand during the window
    expires: 2031-01-31
workloads:
  - match: [shop/checkout]
    stopsWithin: 10s
    neverDown: true
