# Add to .gitlab-ci.yml in the project that holds your manifests, and schedule a nightly pipeline.
# Set the variable DRAIN_PREFLIGHT_URL to a release archive for Linux, and adapt FLAGS and k8s/.
.drain-preflight:
  image: alpine:3
  variables:
    FLAGS: --profile auto
  before_script:
    - mkdir /tmp/tool && wget -qO- "$DRAIN_PREFLIGHT_URL" | tar -xz -C /tmp/tool
    - cp "$(find /tmp/tool -type f -name drain-preflight)" /usr/local/bin/

# Only this job reaches the cluster. READ_ONLY_KUBECONFIG is a protected variable of the type File.
cluster-snapshot:
  extends: .drain-preflight
  rules:
    - if: $CI_PIPELINE_SOURCE == "schedule"
  script:
    - drain-preflight snapshot cluster.json --kubeconfig "$READ_ONLY_KUBECONFIG"
    - >-
      apk add --no-cache curl && curl -fsS --header "JOB-TOKEN: $CI_JOB_TOKEN" --upload-file cluster.json
      "$CI_API_V4_URL/projects/$CI_PROJECT_ID/packages/generic/cluster/nightly/cluster.json"

drain-preflight:
  extends: .drain-preflight
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
      changes: ["k8s/**/*"]
  script:
    - >-
      wget -qO cluster.json --header "JOB-TOKEN: $CI_JOB_TOKEN"
      "$CI_API_V4_URL/projects/$CI_PROJECT_ID/packages/generic/cluster/nightly/cluster.json"
    - apk add --no-cache git && git fetch --depth=1 origin "$CI_MERGE_REQUEST_DIFF_BASE_SHA"
    - git worktree add --force --detach ../base FETCH_HEAD && mkdir -p ../base/k8s
    - >-
      drain-preflight --snapshot cluster.json $FLAGS --what-if k8s --what-if-base ../base/k8s --only-new
      -o junit=drain-preflight.xml -o html=drain-preflight.html
  artifacts:
    when: always
    expose_as: drain preflight
    paths: [drain-preflight.html]
    reports:
      junit: drain-preflight.xml
