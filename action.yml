name: drain-preflight
description: Fails a pull request whose manifests would stop a Kubernetes upgrade, and shows the line that does it.
branding:
  icon: shield
  color: blue

inputs:
  manifests:
    description: The files and folders of the manifests to check.
    default: ""
  render:
    description: In place of `manifests`, a shell command that prints them, such as `helm template`.
    default: ""
  args:
    description: Further options of the check, such as `--profile kubespray -n shop`.
    default: ""
  kubeconfig:
    description: >-
      The text of a read-only kubeconfig. Without `manifests` or `render`, the action saves a snapshot
      of that cluster as an artifact. With one of them, it checks against the live cluster.
    default: ""
  snapshot:
    description: A saved cluster to check against, in place of the artifact.
    default: ""
  artifact:
    description: The name of the snapshot's artifact. Give each cluster its own.
    default: drain-preflight-snapshot
  token:
    description: Downloads the program, the artifact and the base commit.
    default: ${{ github.token }}

runs:
  using: composite
  steps:
    - name: Install drain-preflight
      shell: bash
      run: '"$GITHUB_ACTION_PATH/deploy/action/install"'
      env:
        GH_TOKEN: ${{ inputs.token }}
        ACTION_REPOSITORY: ${{ github.action_repository }}

    - name: Save a snapshot
      if: inputs.manifests == '' && inputs.render == ''
      shell: bash
      run: '"$GITHUB_ACTION_PATH/deploy/action/save"'
      env:
        ARGS: ${{ inputs.args }}
        KUBECONFIG_TEXT: ${{ inputs.kubeconfig }}

    - name: Keep the snapshot
      if: inputs.manifests == '' && inputs.render == ''
      uses: actions/upload-artifact@v4
      with:
        name: ${{ inputs.artifact }}
        path: ${{ runner.temp }}/drain-preflight-snapshot/cluster.json
        retention-days: 7
        if-no-files-found: error

    - name: Check the change
      if: inputs.manifests != '' || inputs.render != ''
      shell: bash
      run: '"$GITHUB_ACTION_PATH/deploy/action/check"'
      env:
        GH_TOKEN: ${{ inputs.token }}
        MANIFESTS: ${{ inputs.manifests }}
        RENDER: ${{ inputs.render }}
        ARGS: ${{ inputs.args }}
        KUBECONFIG_TEXT: ${{ inputs.kubeconfig }}
        SNAPSHOT: ${{ inputs.snapshot }}
        ARTIFACT: ${{ inputs.artifact }}
        BASE: ${{ github.base_ref || github.event.merge_group.base_sha || github.event.before }}
        DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
