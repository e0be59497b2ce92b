# Save as .github/workflows/drain-preflight.yml in the repository that holds your manifests.
# Replace OWNER with the owner of drain-preflight's repository, and adapt k8s and the profile.
name: drain-preflight

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:
  pull_request:
    paths: ["k8s/**"]

permissions:
  actions: read
  contents: read

jobs:
  # Only this job reaches the cluster. Limit its environment to the default branch.
  snapshot:
    if: github.event_name != 'pull_request'
    runs-on: ubuntu-24.04
    environment: cluster
    steps:
      - uses: OWNER/drain-preflight@v0.2.0
        with:
          kubeconfig: ${{ secrets.READ_ONLY_KUBECONFIG }}

  check:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: OWNER/drain-preflight@v0.2.0
        with:
          manifests: k8s
          args: --profile auto
