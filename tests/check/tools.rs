//! What each upgrade tool does beyond kubectl's drain.

use serde_json::{Value, json};

use crate::{
    cluster::{NOW, ZONE, nodes, object, ready},
    support::{Case, Run, command, finding, list, text},
};

const CONTROL_PLANE: &str = "node-role.kubernetes.io/control-plane";

fn three() -> Case {
    nodes("a b c").web("a b c", "1")
}

fn with_strict_budget() -> Case {
    three().set("PodDisruptionBudget", "web", json!({"spec": {"maxUnavailable": 0}}))
}

#[test]
fn a_node_that_is_down_stops_the_tools_that_wait_for_all() {
    let case = nodes("a b c d").web("a b c", "1").set("Node", "d", ready("False"));
    for tool in ["rke2", "epicli", "kops"] {
        assert_eq!(case.outcome(&format!("a --profile {tool}")), "blocked tool-waits-for-node");
    }
    assert_eq!(case.outcome("a --profile talos"), "drains");
    let group = "kops.k8s.io/instancegroup";
    let in_groups = case.label("Node", "", group, "one").label("Node", "d", group, "two");
    assert_eq!(in_groups.outcome("a --profile kops"), "drains");
}

#[test]
fn kops_validates_critical_pods_before_and_during_the_roll() {
    let critical = |class: &str| {
        three().app("ReplicaSet", "dns", "a b", "1").set(
            "Pod",
            "dns",
            json!({"spec": {"priorityClassName": class}}),
        )
    };
    let crashing = |case: Case| {
        case.set("Pod", "dns-0", ready("False")).set(
            "Pod",
            "dns-0",
            json!({"status": {"startTime": "2026-01-01T00:00:00Z"}}),
        )
    };
    assert_eq!(
        crashing(critical("system-node-critical")).outcome("--profile kops"),
        "blocked validation-fails"
    );
    assert_eq!(crashing(critical("")).outcome("--profile kops"), "drains");
    let pinned = critical("system-cluster-critical").set(
        "Pod",
        "dns-0",
        json!({"spec": {"nodeSelector": {"kubernetes.io/hostname": "a"}}}),
    );
    assert!(pinned.outcome("--profile kops").contains("validation-fails-later"));
}

#[test]
fn kops_surges_on_aws_alone() {
    let on = |cloud: &str| {
        nodes("a").web("a a", "1").set("Node", "a", json!({"spec": {"providerID": cloud}}))
    };
    assert_eq!(on("aws:///z/i-1").outcome("--profile kops"), "drains");
    assert_eq!(on("gce://p/z/a").outcome("--profile kops"), "blocked replacement-unschedulable");
    assert_eq!(on("gce://p/z/a").outcome("--profile kops --surge 1"), "drains");
}

fn with_machine_pool(case: Case, spec: Value) -> Case {
    let pool = object(
        "machineconfiguration.openshift.io/v1",
        "MachineConfigPool",
        "worker",
        json!({"spec": spec}),
    );
    case.label("Node", "", "role", "worker").with(pool).set(
        "MachineConfigPool",
        "",
        json!({"spec": {"nodeSelector": {"matchLabels": {"role": "worker"}}}}),
    )
}

#[test]
fn openshift_follows_its_pools() {
    let five = || {
        nodes("a b c d e")
            .web("a b", "1")
            .label("Node", "", ZONE, "2")
            .label("Node", "e", ZONE, "1")
    };
    let half = with_machine_pool(five(), json!({"maxUnavailable": "50%"}));
    assert_eq!(half.batches("--profile openshift"), "e+a b+c d");
    assert_eq!(half.batches("--profile openshift --max-unavailable 5"), "e+a+b+c+d");
    assert_eq!(
        five().label("Node", "a", CONTROL_PLANE, "").batches("--profile openshift"),
        "a+e b c d"
    );
    assert_eq!(half.cordon("c").outcome("--profile openshift"), "blocked node-passed-over");
    assert_eq!(
        with_machine_pool(five(), json!({"paused": true})).outcome("--profile openshift"),
        "blocked pool-paused"
    );
    let pressure =
        json!([{"type": "Ready", "status": "True"}, {"type": "DiskPressure", "status": "True"}]);
    five().set("Node", "c", json!({"status": {"conditions": pressure}})).says(
        "--profile openshift",
        "pool-allowance-spent",
        "under disk pressure",
    );
    let updating = five().cordon("c").annotate(
        "Node",
        "c",
        "machineconfiguration.openshift.io/state",
        "Working",
    );
    assert_eq!(updating.outcome("--profile openshift"), "drains");
}

#[test]
fn a_sliding_window_gets_past_what_stops_a_batch() {
    let apart = json!({"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": {"app": "web"}}});
    let case = three().set("Pod", "web", json!({"spec": {"affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [apart]}}}}));
    assert_eq!(case.outcome("--profile openshift --max-unavailable 2"), "drains");
    assert_eq!(
        case.outcome("--profile talos --max-unavailable 2"),
        "blocked replacement-unschedulable"
    );
}

#[test]
fn the_surge_is_simulated_at_its_size() {
    let full = nodes("a b").web("a a b b", "2");
    assert_eq!(full.batches("--profile gke --surge 100%"), "a+b");
    assert_eq!(full.outcome("--profile gke --surge 2"), "drains");
    assert_eq!(full.report("--profile aks")["schedule"]["safeMaxUnavailable"], 2);
    assert!(full.outcome("--profile aks --max-unavailable 2 --surge 1").starts_with("blocked"));
    assert!(full.outcome("--profile eks --surge 0").starts_with("blocked"));
    assert_eq!(full.outcome("--surge 1"), "drains");
    full.run("--surge 200%").assert_refused(&["--surge"]);
}

#[test]
fn only_some_tools_surge_into_the_zone_of_the_drained_node() {
    let case = nodes("a b")
        .label("Node", "a", ZONE, "1")
        .label("Node", "b", ZONE, "2")
        .web("a a", "1")
        .set("Pod", "web", json!({"spec": {"nodeSelector": {ZONE: "1"}}}));
    assert_eq!(case.outcome("--profile eks"), "drains");
    assert_eq!(case.outcome("--profile gke"), "drains");
    assert_eq!(case.outcome("--profile aks"), "at-risk replacement-unschedulable");
}

#[test]
fn cluster_api_skips_waits_and_evicts_again() {
    let key = "cluster.x-k8s.io/drain";
    assert_eq!(
        with_strict_budget().label("Pod", "web", key, "skip").outcome("--profile cluster-api"),
        "drains"
    );
    assert_eq!(
        three().label("Pod", "web", key, "wait-completed").outcome("--profile cluster-api"),
        "blocked pod-holds-node"
    );
    let job = three().app("Job", "report", "a", "1").label("Pod", "report", key, "wait-completed");
    assert_eq!(job.outcome("--profile cluster-api"), "at-risk pod-holds-node");
    let tolerant = three().app("ReplicaSet", "agent", "a", "1").set(
        "Pod",
        "agent",
        json!({"spec": {"tolerations": [{"operator": "Exists"}]}}),
    );
    assert_eq!(tolerant.outcome("--profile cluster-api"), "at-risk keeps-returning");
    assert_eq!(tolerant.outcome("--profile gardener"), "drains");
}

fn with_plan(case: Case, spec: Value) -> Case {
    let plan = object(
        "upgrade.cattle.io/v1",
        "Plan",
        "agents",
        json!({"spec": {"concurrency": 1, "nodeSelector": {}}}),
    );
    case.with(plan).set("Plan", "", json!({"spec": spec}))
}

#[test]
fn a_plan_says_whether_and_how_nodes_are_drained() {
    let run = "--profile system-upgrade-controller";
    with_plan(with_strict_budget(), json!({})).says(run, "upgraded-without-drain", "have no drain");
    assert_eq!(
        with_plan(with_strict_budget(), json!({"drain": {}})).outcome(run),
        "blocked budget-never-allows"
    );
    assert_eq!(
        with_plan(with_strict_budget(), json!({"drain": {"disableEviction": true}})).outcome(run),
        "drains"
    );
    assert_eq!(with_plan(three(), json!({"concurrency": 0})).outcome(run), "blocked pool-paused");
    let limit = |case: Case| case.report(run)["drain"]["limitSeconds"].clone();
    assert_eq!(limit(with_plan(three(), json!({"drain": {}}))), 600);
    assert_eq!(limit(with_plan(three(), json!({"drain": {"timeout": 60_000_000_000_i64}}))), 180);
    assert_eq!(
        limit(with_plan(three(), json!({"drain": {}, "jobActiveDeadlineSecs": 0}))),
        Value::Null
    );
    let variables = json!({"data": {"SYSTEM_UPGRADE_JOB_ACTIVE_DEADLINE_SECONDS": "900"}});
    assert_eq!(
        limit(with_plan(three(), json!({"drain": {}})).with(object(
            "v1",
            "ConfigMap",
            "default-controller-env",
            variables
        ))),
        900
    );
    with_plan(three(), json!({})).says(
        "--profile auto",
        "drainer-recognised",
        "by a Plan's nodeSelector",
    );
    let taint = json!({"spec": {"taints": [{"key": "CriticalAddonsOnly", "effect": "NoExecute"}]}});
    let tainted = |spec: Value| {
        with_plan(nodes("a b").web("b", "1").set("Node", "a", taint.clone()), spec).outcome(run)
    };
    assert_eq!(tainted(json!({})), "blocked pool-paused");
    assert_eq!(tainted(json!({"tolerations": [{"operator": "Exists"}]})), "drains");
    let elsewhere = with_plan(three(), json!({"nodeSelector": {"matchLabels": {"x": "y"}}}));
    elsewhere.says(run, "node-not-selected", "does not upgrade a");
}

#[test]
fn a_lax_plan_hides_no_stricter_drain() {
    let run = "--profile system-upgrade-controller";
    let lax =
        json!({"spec": {"concurrency": 1, "nodeSelector": {}, "drain": {"disableEviction": true}}});
    let two = with_plan(with_strict_budget(), json!({"drain": {}})).with(object(
        "upgrade.cattle.io/v1",
        "Plan",
        "a-lax",
        lax,
    ));
    assert_eq!(two.outcome(run), "blocked budget-never-allows");
    two.says(run, "drainer-settings-read", "a-lax, which was not checked");

    let beside_kured = with_kured(with_plan(with_strict_budget(), json!({})), json!({}));
    assert_eq!(beside_kured.outcome("--profile auto"), "blocked budget-never-allows");
    with_plan(three(), json!({"drain": {"timeout": 300}})).says(run, "pool-paused", "nanoseconds");
}

#[test]
fn a_node_group_update_leaves_fargate_alone() {
    let case = with_strict_budget().label("Node", "a", "eks.amazonaws.com/compute-type", "fargate");
    assert_eq!(case.outcome("a --profile eks"), "drains");
    assert_eq!(case.outcome("b --profile eks"), "blocked budget-never-allows");
}

#[test]
fn a_machine_set_replaces_a_deleted_machine_at_once_in_a_cloud() {
    let on = |provider: &str| {
        let full =
            nodes("a").web("a a", "1").set("Node", "", json!({"spec": {"providerID": provider}}));
        full.outcome("--profile openshift-machine-api")
    };
    assert_eq!(on("aws:///z/i"), "drains");
    assert_eq!(on("baremetalhost:///h"), "blocked replacement-unschedulable");
}

fn with_kured(case: Case, container: Value) -> Case {
    let mut container = container;
    container["image"] = json!("mirror/kubereboot/kured:1.20");
    case.app("DaemonSet", "kured", "a b c", "0").program("DaemonSet", "kured", container)
}

#[test]
fn kured_is_read_from_its_daemon_set() {
    let case = with_kured(
        three(),
        json!({
            "args": ["--drain-timeout", "2m", "--concurrency=3", "--notify-url=https://hunter2@chat"],
            "env": [{"name": "KURED_CONCURRENCY", "value": "2"}, {"name": "TOKEN", "value": "hunter2"}],
        }),
    );
    let drain = &case.report("--profile kured")["drain"];
    assert_eq!((&drain["limitSeconds"], &drain["maxUnavailable"]), (&json!(120), &json!(2)));
    assert_eq!(case.report("--profile kured --timeout 5m")["drain"]["limitSeconds"], 300);

    let saved = case.annotate("DaemonSet", "kured", "note", "hunter2").saved();
    assert!(saved.contains("KURED_CONCURRENCY") && !saved.contains("hunter2"));
}

#[test]
fn only_a_lock_that_nothing_frees_stops_kured() {
    let locked = |flags: Value, lock: Value| {
        with_kured(three(), json!({"args": flags}))
            .annotate("DaemonSet", "kured", "weave.works/kured-node-lock", &lock.to_string())
            .outcome("--profile kured")
    };
    let lock = |node: &str, created: &str, ttl: i64| json!({"nodeID": node, "created": created, "TTL": ttl});
    let long_ago = "2026-01-01T00:00:00Z";
    assert_eq!(locked(json!([]), lock("gone", NOW, 0)), "blocked reboot-lock-held");
    assert_eq!(locked(json!([]), lock("gone", NOW, 1_000_000_000)), "drains");
    assert_eq!(locked(json!([]), lock("a", NOW, 0)), "drains");
    assert_eq!(locked(json!([]), lock("a", long_ago, 0)), "at-risk reboot-lock-held");
    let several = |count| json!({"maxOwners": 2, "locks": vec![lock("gone", NOW, 0); count]});
    assert_eq!(locked(json!(["--concurrency=2"]), several(1)), "drains");
    assert_eq!(locked(json!(["--concurrency=2"]), several(2)), "blocked reboot-lock-held");
}

#[test]
fn some_tools_leave_the_control_plane_undrained() {
    let case = with_strict_budget().label("Node", "a", CONTROL_PLANE, "");
    assert_eq!(case.outcome("a --profile k0sctl"), "drains");
    assert_eq!(case.outcome("a --profile rancher"), "blocked budget-never-allows");
    let cordoned = three().label("Node", "", CONTROL_PLANE, "").cordon("b");
    assert_eq!(
        cordoned.outcome("a --profile openshift-machine-api"),
        "blocked control-plane-node-cordoned"
    );
}

#[test]
fn gardener_moves_volumes_one_at_a_time() {
    let case = nodes("a b")
        .app("StatefulSet", "one", "a", "1")
        .app("StatefulSet", "two", "a", "1")
        .volume("one", "x", json!({}))
        .volume("two", "y", json!({}));
    let longest = |tool: &str| {
        case.report(&format!("a --profile {tool}"))["nodes"][0]["seconds"]["atMost"]
            .as_i64()
            .unwrap()
    };
    assert!(longest("gardener") > 2 * longest("gke"));
}

#[test]
fn auto_gives_each_node_its_own_tool() {
    let case = three()
        .app("ReplicaSet", "slow", "a b c", "0")
        .set("Pod", "slow", json!({"spec": {"terminationGracePeriodSeconds": 400}}))
        .label("Node", "a", "eks.amazonaws.com/nodegroup", "system")
        .set("Node", "b", json!({"status": {"nodeInfo": {"osImage": "Talos (v1.13.0)"}}}));
    let report = case.report("--profile auto");
    let verdicts: Vec<&str> =
        list(&report["nodes"]).iter().map(|node| text(&node["verdict"])).collect();
    assert_eq!(verdicts, ["drains", "at-risk", "drains"]);
    let settings: Vec<&str> =
        list(&report["plan"]["settings"]).iter().map(|step| text(&step["command"])).collect();
    assert_eq!(settings, ["talosctl upgrade --drain-timeout=8m"]);
    case.says("--profile auto", "drainer-recognised", "plain kubectl on c, for lack of any tool's mark; eks on a, by label eks.amazonaws.com/nodegroup; talos on b");
    case.says("--profile kubectl", "other-profile-fits", "--profile auto");
    case.says("a --profile gke", "other-profile-fits", "--profile eks");
    assert!(!case.run("a --profile eks -o json").out.contains("other-profile-fits"));
}

#[test]
fn a_snapshot_of_an_earlier_release_says_what_the_profile_misses() {
    let old = "--snapshot tests/input/fixtures/version-1.json --profile karpenter -o json";
    let report = Run::of(command().args(old.split(' '))).json();
    assert!(report["notChecked"].to_string().contains("karpenter.sh/do-not-disrupt"));
}

#[test]
fn to_version_checks_what_runs_beside_the_kubelet() {
    let node = |info: Value| three().set("Node", "a", json!({"status": {"nodeInfo": info}}));
    let proxy = three().app("DaemonSet", "kube-proxy", "a", "0").set(
        "Pod",
        "kube-proxy",
        json!({"spec": {"containers": [{"image": "eks/kube-proxy:v1.31.2-eksbuild.3"}]}}),
    );
    assert_eq!(proxy.outcome("--to-version 1.35"), "blocked kube-proxy-too-old");
    assert_eq!(proxy.outcome(""), "drains");
    let old_system = node(json!({"osImage": "Amazon Linux 2"}));
    assert_eq!(old_system.outcome("--to-version 1.35"), "at-risk cgroup-v1-refused");
    assert_eq!(old_system.outcome("--to-version 1.35 --profile eks"), "drains");
    let containerd = node(json!({"containerRuntimeVersion": "containerd://1.7.2-k3s1"})).set(
        "Node",
        "",
        json!({"status": {"nodeInfo": {"kubeletVersion": "v1.37.0"}}}),
    );
    assert_eq!(containerd.outcome("--to-version 1.38"), "at-risk runtime-dropped");
}

#[test]
fn to_version_checks_what_the_api_server_calls() {
    let down = json!({"status": {"conditions": [{"type": "Available", "status": "False"}]}});
    let case = three().with(object(
        "apiregistration.k8s.io/v1",
        "APIService",
        "v1beta1.metrics.k8s.io",
        down,
    ));
    assert_eq!(case.outcome("--to-version 1.35"), "at-risk api-service-unavailable");
    assert_eq!(case.outcome(""), "drains");

    let converting = |app: &str| {
        let webhook =
            json!({"clientConfig": {"service": {"namespace": "kube-system", "name": "convert"}}});
        three()
            .with(object(
                "apiextensions.k8s.io/v1",
                "CustomResourceDefinition",
                "widgets.example.com",
                json!({"spec": {"conversion": {"webhook": webhook}}}),
            ))
            .with(object("v1", "Service", "convert", json!({"spec": {"selector": {"app": app}}})))
    };
    assert_eq!(converting("web").outcome("--to-version 1.35"), "drains");
    let report = converting("gone").report("--to-version 1.35");
    assert!(
        text(&finding(&report, "conversion-webhook-down")["message"])
            .contains("widgets.example.com")
    );
}
