# A template: deploy/release/fill fills it in.
class DrainPreflight < Formula
  desc "Predicts which node drains of a Kubernetes upgrade will fail"
  homepage "${REPOSITORY_URL}"
  version "${VERSION}"
  license "Apache-2.0"

  on_macos do
    on_arm do
      url "${REPOSITORY_URL}/releases/download/${TAG}/drain-preflight-aarch64-apple-darwin.tar.gz"
      sha256 "${SHA256:drain-preflight-aarch64-apple-darwin.tar.gz}"
    end
    on_intel do
      url "${REPOSITORY_URL}/releases/download/${TAG}/drain-preflight-x86_64-apple-darwin.tar.gz"
      sha256 "${SHA256:drain-preflight-x86_64-apple-darwin.tar.gz}"
    end
  end

  on_linux do
    on_arm do
      url "${REPOSITORY_URL}/releases/download/${TAG}/drain-preflight-aarch64-unknown-linux-musl.tar.gz"
      sha256 "${SHA256:drain-preflight-aarch64-unknown-linux-musl.tar.gz}"
    end
    on_intel do
      url "${REPOSITORY_URL}/releases/download/${TAG}/drain-preflight-x86_64-unknown-linux-musl.tar.gz"
      sha256 "${SHA256:drain-preflight-x86_64-unknown-linux-musl.tar.gz}"
    end
  end

  def install
    bin.install "drain-preflight"
    bin.install_symlink "drain-preflight" => "kubectl-drain_preflight"
    man1.install "drain-preflight.1"
    bash_completion.install "completions/drain-preflight.bash" => "drain-preflight"
    zsh_completion.install "completions/_drain-preflight"
    fish_completion.install "completions/drain-preflight.fish"
  end

  test do
    assert_match "NO-GO", shell_output("#{bin}/drain-preflight --demo", 1)
  end
end
