import subprocess

from harness import PROGRAM


def test_verify_passes_only_once_the_node_is_cordoned_and_empty(healthy, tmp_path):
    healthy.run(PROGRAM, "verify", "n1", expect=1)
    healthy.cluster.kubectl("cordon", "n1")
    assert "web-" in healthy.run(PROGRAM, "verify", "n1", "--wait", "2s", expect=1).stdout

    command = [PROGRAM, "verify", "n1", "--wait", "2m", "--kubeconfig", healthy.cluster.kubeconfig]
    with subprocess.Popen(command) as waiting:
        healthy.cluster.kubectl("drain", "n1", "--ignore-daemonsets", "--timeout=2m")
    assert waiting.returncode == 0

    healthy.run(PROGRAM, "snapshot", tmp_path / "drained.json")
    healthy.cluster.kubectl("uncordon", "n1")
    healthy.run(PROGRAM, "verify", "n1", "--snapshot", tmp_path / "drained.json", expect=0)
    healthy.run(PROGRAM, "verify", "n1", expect=1)
    healthy.run(PROGRAM, "verify", "no-such-node", expect=2)
