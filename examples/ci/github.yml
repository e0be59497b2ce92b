# Save as .github/workflows/drain-preflight.yml in the repository that holds your manifests.
# Set the variable DRAIN_PREFLIGHT_URL to a release archive for Linux, and adapt FLAGS and k8s/.
name: drain-preflight

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:
  pull_request:
    paths: ["k8s/**"]

permissions: {}

env:
  FLAGS: --profile auto
  INSTALL: >-
    mkdir "$RUNNER_TEMP/tool" &&
    curl -fsSL "$URL" | tar -xz -C "$RUNNER_TEMP/tool" &&
    dirname "$(find "$RUNNER_TEMP/tool" -type f -name drain-preflight)" >> "$GITHUB_PATH"
  URL: ${{ vars.DRAIN_PREFLIGHT_URL }}

jobs:
  # Only this job reaches the cluster. Limit its environment to the default branch.
  snapshot:
    if: github.event_name != 'pull_request'
    runs-on: ubuntu-24.04
    environment: cluster
    steps:
      - run: bash -o pipefail -c "$INSTALL"
      - run: drain-preflight snapshot cluster.json --kubeconfig <(printenv READ_ONLY_KUBECONFIG)
        env:
          READ_ONLY_KUBECONFIG: ${{ secrets.READ_ONLY_KUBECONFIG }}
      - uses: actions/upload-artifact@v4
        with:
          name: cluster
          path: cluster.json
          retention-days: 7

  check:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-24.04
    permissions:
      actions: read
      contents: read
      security-events: write
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: bash -o pipefail -c "$INSTALL"
      - name: Fetch last night's snapshot
        env:
          GH_TOKEN: ${{ github.token }}
          BRANCH: ${{ github.event.repository.default_branch }}
        run: |
          run=$(gh run list --workflow drain-preflight.yml --branch "$BRANCH" --status success \
            --json databaseId,event --jq 'map(select(.event != "pull_request"))[0].databaseId')
          gh run download "$run" --name cluster --dir "$RUNNER_TEMP"
      - name: Check the change
        run: |
          read -ra flags <<< "$FLAGS"
          drain-preflight --snapshot "$RUNNER_TEMP/cluster.json" "${flags[@]}" --what-if k8s --only-new \
            -o sarif=drain-preflight.sarif -o "markdown=$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() && hashFiles('drain-preflight.sarif') != '' }}
        uses: github/codeql-action/upload-sarif@v3
        with:
          sarif_file: drain-preflight.sarif
          category: drain-preflight
