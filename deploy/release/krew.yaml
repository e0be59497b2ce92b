# A template: deploy/release/fill fills it in.
apiVersion: krew.googlecontainertools.github.com/v1alpha2
kind: Plugin
metadata:
  name: drain-preflight
spec:
  version: ${TAG}
  homepage: ${REPOSITORY_URL}
  shortDescription: Predict which node drains will fail
  description: |
    Simulates the drains of a cluster upgrade without changing anything. Says
    which nodes will not drain, why, and which commands fix that.
  platforms:
    - selector:
        matchLabels: { os: linux, arch: amd64 }
      uri: ${REPOSITORY_URL}/releases/download/${TAG}/drain-preflight-x86_64-unknown-linux-musl.tar.gz
      sha256: "${SHA256:drain-preflight-x86_64-unknown-linux-musl.tar.gz}"
      bin: drain-preflight
    - selector:
        matchLabels: { os: linux, arch: arm64 }
      uri: ${REPOSITORY_URL}/releases/download/${TAG}/drain-preflight-aarch64-unknown-linux-musl.tar.gz
      sha256: "${SHA256:drain-preflight-aarch64-unknown-linux-musl.tar.gz}"
      bin: drain-preflight
    - selector:
        matchLabels: { os: darwin, arch: amd64 }
      uri: ${REPOSITORY_URL}/releases/download/${TAG}/drain-preflight-x86_64-apple-darwin.tar.gz
      sha256: "${SHA256:drain-preflight-x86_64-apple-darwin.tar.gz}"
      bin: drain-preflight
    - selector:
        matchLabels: { os: darwin, arch: arm64 }
      uri: ${REPOSITORY_URL}/releases/download/${TAG}/drain-preflight-aarch64-apple-darwin.tar.gz
      sha256: "${SHA256:drain-preflight-aarch64-apple-darwin.tar.gz}"
      bin: drain-preflight
    - selector:
        matchLabels: { os: windows, arch: amd64 }
      uri: ${REPOSITORY_URL}/releases/download/${TAG}/drain-preflight-x86_64-pc-windows-msvc.tar.gz
      sha256: "${SHA256:drain-preflight-x86_64-pc-windows-msvc.tar.gz}"
      bin: drain-preflight.exe
