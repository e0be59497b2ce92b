"""Measures the table in docs/speed.md. `run` installs what this needs, and calls it."""

import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import yaml
from playwright.sync_api import sync_playwright

from cluster import Cluster, binary
from crowded_lab import fill

HERE = Path(__file__).resolve().parent
BIG = HERE.parent / "lab" / "big-snapshot"
PROGRAM, FOLDER = sys.argv[1], Path(sys.argv[2])
MIXED = HERE.parent / "lab" / "mixed-cluster"
BARE_PODS = '.items[] | select(.kind=="Pod" and (.metadata.ownerReferences|not)) | .metadata.name'
REPORT = FOLDER / "report.json"


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    cpu_seconds: float

    def __str__(self):
        took = f"{self.seconds:.2f} s" if self.seconds >= 0.2 else f"{self.seconds * 1000:.0f} ms"
        return f"{took}, {self.megabytes:.0f} MB"


def once(command, stdin=None) -> Cost:
    """GNU time reports the memory, since a child of this process would start out with its size."""
    usage, started = FOLDER / "usage", time.perf_counter()
    done = subprocess.run(["time", "-f%U %S %M", "-o", usage, *command], stdin=stdin, stdout=subprocess.DEVNULL)
    seconds = time.perf_counter() - started
    if done.returncode not in (0, 1):
        raise SystemExit(f"{command} failed")
    user, system, kibibytes = map(float, usage.read_text().split()[-3:])
    return Cost(seconds, kibibytes * 1024 / 1e6, user + system)


def median_of(costs) -> Cost:
    seconds, megabytes, cpu_seconds = zip(*costs, strict=True)
    return Cost(statistics.median(seconds), max(megabytes), statistics.median(cpu_seconds))


def median(command, runs=3) -> Cost:
    return median_of([once(command) for _ in range(runs)])


def check(snapshot, *more):
    return [PROGRAM, "--snapshot", snapshot, "--timeout", "1h", "-o", f"json={REPORT}", *more]


def cached(name, write) -> Path:
    path = FOLDER / name
    if not path.exists():
        with open(path.with_suffix(".part"), "w") as file:
            write(file)
        path.with_suffix(".part").rename(path)
    return path


def generated(name, *command) -> Path:
    return cached(name, lambda file: subprocess.run([sys.executable, *command], stdout=file, check=True))


def as_yaml(nodes) -> Path:
    source = generated(f"{nodes}.json", BIG, str(nodes))
    return cached(
        f"{nodes}.yaml", lambda file: yaml.dump(json.loads(source.read_text()), file, Dumper=yaml.CSafeDumper)
    )


def row(work, cost, measured, target, is_met):
    print(
        f"| {work} | {cost} | {measured} | {target} | {'' if is_met is None else 'yes' if is_met else 'NO'} |",
        flush=True,
    )


def require_planted_blockers_only():
    for index, node in enumerate(json.loads(REPORT.read_text())["nodes"]):
        if node["verdict"] != ("drains" if index % 100 else "blocked"):
            raise SystemExit(f"wrong answer: {node}")


def large_snapshots():
    large, medium = (generated(f"{nodes}.json", BIG, str(nodes)) for nodes in (5000, 500))
    # In turn, since the machine's speed drifts.
    rounds = [(once(["jq", "-r", BARE_PODS, large]), median(check(large))) for _ in range(3)]
    jq, plain = (median_of(costs) for costs in zip(*rounds, strict=True))
    require_planted_blockers_only()
    faster, leaner = jq.seconds / plain.seconds, jq.megabytes / plain.megabytes
    row("jq, finding only the bare pods at 5,000 nodes", jq, "", "", None)
    row(
        "Whole check at 5,000 nodes",
        plain,
        f"1/{faster:.1f} of jq's time, 1/{leaner:.0f} of its memory",
        "1/7, 1/10",
        faster >= 7 and leaner >= 10,
    )
    small = median(check(medium))
    require_planted_blockers_only()
    slower, larger = plain.seconds / small.seconds, plain.megabytes / small.megabytes
    row(
        "500 nodes",
        small,
        f"5,000 take {slower:.1f}x the time, {larger:.1f}x the memory",
        "13x, 11x",
        slower <= 13 and larger <= 11,
    )

    def beside_plain(work, command, most):
        cost = once(command)
        row(
            work,
            cost,
            f"{cost.seconds / plain.seconds:.1f}x the plain run",
            f"{most}x",
            cost.seconds <= most * plain.seconds,
        )

    beside_plain("Ten rules over pod fields", check(large, "--rules", HERE / "ten-rules.yaml"), 2)
    for shape in ("one-namespace", "anti-affinity", "full", "blocked", "queue", "host-spread"):
        beside_plain(f"Shape `{shape}`", check(generated(f"{shape}.json", HERE / "shaped-snapshot", "5000", shape)), 3)

    with subprocess.Popen(["cat", generated("indented.json", BIG, "5000", "--indent")], stdout=subprocess.PIPE) as pipe:
        piped = once(check("-"), stdin=pipe.stdout)
    row(
        "Indented, on standard input",
        piped,
        f"{piped.megabytes / plain.megabytes:.2f}x the memory",
        "1.1x",
        piped.megabytes <= 1.1 * plain.megabytes,
    )
    cost, size = once(check(as_yaml(500))), as_yaml(500).stat().st_size / 1e6
    row("500 nodes as YAML", cost, f"the file has {size:.0f} MB", "less memory than that", cost.megabytes < size)


def other_questions():
    """Each is run in turn with a plain check, since the machine's speed drifts."""
    large = generated("5000.json", BIG, "5000")
    questions = (
        (["--max-unavailable", "20%"], 2),
        (["--what-if", HERE / "change.yaml", "--only-new"], 2),
        (["--propose-batches"], 5),
    )
    for words, most in questions:
        pairs = [(once(check(large)), once(check(large, *words))) for _ in range(3)]
        plain, cost = sorted(pairs, key=lambda pair: pair[1].seconds / pair[0].seconds)[1]
        name, ratio = " ".join(word for word in words if isinstance(word, str)), cost.seconds / plain.seconds
        row(
            f"`{name}` at 5,000 nodes",
            cost,
            f"{ratio:.1f}x a plain run of {plain.seconds:.2f} s",
            f"{most}x",
            ratio <= most,
        )


def mixed(nodes, percent, seed=77) -> Path:
    return generated(f"mixed-{nodes}-{percent}-{seed}.json", MIXED, str(nodes), str(percent), str(seed))


def check_mixed(snapshot, words):
    return [PROGRAM, "--snapshot", snapshot, *words.split(), "-o", f"json={REPORT}"]


def report_on(snapshot, words):
    once(check_mixed(snapshot, words))
    return json.loads(REPORT.read_text())


def ordinary_clusters():
    """CPU time, as a multiple of jq's on 500 nodes. The targets are for up to 300 nodes."""
    yardstick = median(["jq", "-r", BARE_PODS, generated("500.json", BIG, "500")]).cpu_seconds
    row("jq, finding only the bare pods at 500 nodes", f"{yardstick:.2f} s of CPU", "", "", None)
    for words, most in (
        ("--timeout 10m", 0.5),
        ("--profile kubespray", 1.5),
        ("--profile eks", 1.5),
        ("--timeout 10m --node-time 8m --propose-batches", 2),
    ):
        costs = [median(check_mixed(mixed(nodes, 85), words)) for nodes in (30, 100, 300, 1000)]
        shares = [cost.cpu_seconds / yardstick for cost in costs]
        row(
            f"`{words}` at 30, 100, 300 and 1,000 nodes",
            ", ".join(f"{cost.seconds:.1f} s" for cost in costs),
            ", ".join(f"{share:.2f}x" for share in shares),
            f"{most}x",
            max(shares[:3]) <= most,
        )


def proposals():
    for nodes in (100, 300, 1000):
        plan = report_on(mixed(nodes, 70), "--timeout 10m --node-time 8m --propose-batches")["plan"]
        best, serial = (plan["proposal"][key]["atMost"] / 3600 for key in ("seconds", "oneAtATimeSeconds"))
        measured = f"{len(plan['batches'])} batches, {best:.1f} of {serial:.1f} hours"
        row(f"The proposed batches for {nodes:,} nodes at 70%", "", measured, "a third", 3 * best <= serial)


def agreement():
    """Whether the default search answers as one of 500 runs does. A risk of under 1% may differ."""
    shapes = [(18, 70), (30, 70), (45, 80), (60, 80), (100, 85)]
    goes, rare, wrong = 0, [], []
    for seed in range(1, 41):
        snapshot = mixed(*shapes[seed % len(shapes)], seed)
        default, long = (report_on(snapshot, f"--timeout 10m {more}") for more in ("", "--runs 500"))
        goes += default["go"] and long["go"]
        if default["go"] != long["go"]:
            failing = (long if default["go"] else default)["findings"]
            odds = [finding.get("chance") for finding in failing if finding["severity"] in ("risk", "blocker")]
            is_rare = all(chance and 100 * chance["failedRuns"] < chance["runs"] for chance in odds)
            (rare if is_rare else wrong).append(seed)
    measured = f"{40 - len(rare) - len(wrong)} agree, {goes} of them on a go. Rare risks: {rare}. Others: {wrong}"
    row("The default and `--runs 500`, on 40 seeds", "", measured, "no others", not wrong)


def merge_gate():
    """Of 20 Deployments in each of ten clusters: a new image, a new label too, and a blocker."""
    change, failed = FOLDER / "change.json", {"image": 0, "label": 0, "blocker": 0}
    for seed in range(1, 11):
        snapshot = mixed(*[(18, 70), (18, 80), (24, 75), (30, 70), (30, 85)][seed % 5], seed)
        items = json.loads(snapshot.read_text())["items"]
        running = [own for own in items if own["kind"] == "Deployment" and own["spec"]["replicas"]]
        for own in random.Random(seed).sample(running, 20):
            metadata = {key: own["metadata"][key] for key in ("name", "namespace")}
            manifest = {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": metadata, "spec": own["spec"]}
            budget = {"apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "metadata": metadata}
            budget["spec"] = {"maxUnavailable": 0, "selector": own["spec"]["selector"]}
            own["spec"]["template"]["spec"]["containers"][0]["image"] += "-1"
            texts = {"image": json.dumps(manifest), "blocker": json.dumps(manifest) + json.dumps(budget)}
            own["spec"]["template"]["metadata"]["labels"]["release"] = "next"
            for name, text in (texts | {"label": json.dumps(manifest)}).items():
                change.write_text(text)
                failed[name] += not report_on(snapshot, f"--timeout 10m --what-if {change} --only-new")["go"]
    row("A new image tag", "", f"fails {failed['image']} of 200", "0", failed["image"] == 0)
    row("A new image tag and a new pod label", "", f"fails {failed['label']} of 200", "", None)
    row(
        "A new image tag and `maxUnavailable: 0`",
        "",
        f"fails {failed['blocker']} of 200",
        "200",
        failed["blocker"] == 200,
    )


def cliffs():
    rules = median(check_mixed(mixed(100, 85), f"--timeout 10m --rules {HERE / 'regex-rule.yaml'}"))
    plain = median(check_mixed(mixed(100, 85), "--timeout 10m"))
    ratio = rules.seconds / plain.seconds
    row("A regex over each pod's name, at 100 nodes", rules, f"{ratio:.1f}x the plain run", "2x", ratio <= 2)
    production = HERE.parent / "cases/production/snapshot.json"
    for name, snapshot in (("the `production` case", production), ("100 nodes", mixed(100, 70))):
        cost = once(check_mixed(snapshot, f"--timeout 10m --what-if {HERE / 'many-replicas.yaml'}"))
        row(f"`--what-if` with 100,000 replicas, on {name}", cost, "", "", None)


def small_snapshot():
    """In turn, since the machine's speed drifts."""
    command = [PROGRAM, "--snapshot", HERE.parent / "cases/production/snapshot.json", "--timeout", "40s"]
    kubectl = [binary("kubectl"), "version", "--client"]
    pairs = [(once(command), once(kubectl)) for _ in range(31)]
    ours, theirs = (median_of(costs) for costs in zip(*pairs, strict=True))
    row("The `production` case", ours, f"`kubectl version --client`: {theirs}", "faster", ours.seconds < theirs.seconds)


def watch_of_a_drain(cluster: Cluster) -> Cost:
    """Three nodes stay cordoned, so for a minute the watch simulates their drains again and again."""
    cluster.kubectl("cordon", *(node["metadata"]["name"] for node in cluster.items("/api/v1/nodes")[1:4]))
    return once(["timeout", "--preserve-status", "60", PROGRAM, "watch", "--timeout", "1h"])


def live_cluster():
    items = json.loads(generated("334.json", BIG, "334").read_text())["items"]
    with tempfile.TemporaryDirectory() as home, Cluster(Path(home)) as cluster:
        fill(cluster, items)
        os.environ["KUBECONFIG"] = str(cluster.kubeconfig)
        ours = median([PROGRAM, "--timeout", "1h", "-o", f"json={REPORT}"])
        require_planted_blockers_only()
        theirs = median([binary("kubectl"), f"--cache-dir={home}/cache", "get", "pods", "-A", "-o", "json"])
        watch = watch_of_a_drain(cluster)
    pods = json.loads(REPORT.read_text())["cluster"]["pods"]
    row(
        f"Live, {pods:,} pods",
        ours,
        f"`kubectl get pods -A -o json`: {theirs}",
        "faster",
        ours.seconds < theirs.seconds,
    )
    share = watch.megabytes / ours.megabytes
    row("`watch` on that cluster", watch, f"{share:.2f}x the memory of the check", "2x", share <= 2)


def megabytes_of_family(process: int) -> float:
    """Its resident memory, with that of its children. A page that they share counts for each."""
    try:
        children = " ".join(file.read_text() for file in Path(f"/proc/{process}/task").glob("*/children"))
        own = int(Path(f"/proc/{process}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6
    except OSError:
        return 0
    return own + sum(megabytes_of_family(int(child)) for child in children.split())


def fleet():
    snapshots = [mixed(100, 70, seed) for seed in range(1, 51)]
    alone = [once(check_mixed(snapshot, "--timeout 10m")) for snapshot in snapshots]
    one_by_one, one = sum(cost.seconds for cost in alone), statistics.median(cost.megabytes for cost in alone)
    clusters = [{"name": snapshot.stem, "snapshot": str(snapshot)} for snapshot in snapshots]
    (FOLDER / "fleet.yaml").write_text(json.dumps({"args": ["--timeout", "10m"], "clusters": clusters}))
    started, peak = time.perf_counter(), 0.0
    command = [PROGRAM, "fleet", FOLDER / "fleet.yaml", "-o", f"json={REPORT}"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, megabytes_of_family(process.pid))
            time.sleep(0.02)
    cost = Cost(time.perf_counter() - started, peak, 0)
    if process.returncode not in (0, 1):
        raise SystemExit(f"{command} failed")
    measured = f"one by one {one_by_one:.1f} s, and {peak / one:.1f}x the median check's {one:.0f} MB"
    row(
        "A fleet of 50 snapshots of 100 nodes",
        cost,
        measured,
        "no slower, 3x",
        cost.seconds <= one_by_one and peak <= 3 * one,
    )


def html_page():
    file = FOLDER / "report.html"
    once(check(generated("5000.json", BIG, "5000"), "-o", f"html={file}"))
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(file.as_uri())
        ready = page.evaluate("new Promise(done => requestAnimationFrame(() => done(performance.now())))")
        painted = page.evaluate("performance.getEntriesByType('paint').at(-1).startTime")
    size = f"{file.stat().st_size / 1e6:.0f} MB"
    row("Opening the HTML report", f"{ready / 1000:.1f} s", f"{size}, first paint at {painted / 1000:.1f} s", "", None)


PARTS = {
    "ordinary": ordinary_clusters,
    "proposals": proposals,
    "merge-gate": merge_gate,
    "agreement": agreement,
    "cliffs": cliffs,
    "large": large_snapshots,
    "questions": other_questions,
    "small": small_snapshot,
    "live": live_cluster,
    "fleet": fleet,
    "page": html_page,
}
print("| Work | Time, peak memory | Measured | Target | Met |\n|---|---|---|---|---|")
for part in sys.argv[3:] or PARTS:
    PARTS[part]()
