//! Operators that steer their own budgets, judged by their state.

use serde_json::{Value, json};

use crate::{
    cluster::{ZONE, nodes, object, ready},
    support::Case,
};

fn broken(case: Case, pod: &str) -> Case {
    let fault = json!([{"state": {"waiting": {"reason": "CrashLoopBackOff"}}}]);
    case.set("Pod", pod, ready("False")).set(
        "Pod",
        pod,
        json!({"status": {"containerStatuses": fault}}),
    )
}

fn owned_by(case: Case, budget: &str, kind: &str) -> Case {
    case.set("PodDisruptionBudget", budget, json!({"metadata": {"ownerReferences": [{"apiVersion": "x.example/v1", "kind": kind, "name": "x"}]}}))
}

/// A pod on node a with one volume, which has a replica on each of these nodes.
fn longhorn(replicas: &str, policy: &str) -> Case {
    let resource = |kind, name: &str, fields| object("longhorn.io/v1beta2", kind, name, fields);
    let case = nodes("a b c")
        .app("StatefulSet", "db", "a", "1")
        .volume("db", "data", json!({"csi": {"driver": "driver.longhorn.io"}}))
        .with(resource("Setting", "node-drain-policy", json!({"value": policy})))
        .with(resource("Volume", "data", json!({"status": {"currentNodeID": "a"}})));
    let case = ["a", "b", "c"].into_iter().fold(case, |case, node| {
        let name = format!("instance-manager-{node}");
        let labels = json!({"longhorn.io/component": "instance-manager", "longhorn.io/node": node});
        case.app("InstanceManager.longhorn.io", &name, node, "500m")
            .set("Pod", &name, json!({"metadata": {"labels": labels}}))
            .budget(&name, labels, json!({"minAvailable": 1}))
    });
    replicas.split(' ').fold(case, |case, node| {
        case.with(resource(
            "Replica",
            node,
            json!({"spec": {"nodeID": node, "volumeName": "data", "healthyAt": "then"}}),
        ))
    })
}

const LAST: &str = "block-if-contains-last-replica";

#[test]
fn longhorn_answers_by_its_policy_and_its_replicas() {
    for (replicas, policy, expected) in [
        ("a b", LAST, "drains"),
        ("b", LAST, "blocked longhorn-last-replica"),
        ("b", "always-allow", "drains"),
        ("a", "allow-if-replica-is-stopped", "at-risk longhorn-replica-restarts"),
        ("a b", "allow-if-replica-is-stopped", "drains"),
        ("b", "allow-if-replica-is-stopped", "blocked longhorn-last-replica"),
        ("a b", "block-for-eviction", "at-risk longhorn-moves-replicas"),
        ("a b", "block-for-eviction-if-contains-last-replica", "drains"),
        ("b", "block-for-eviction-if-contains-last-replica", "at-risk longhorn-moves-replicas"),
    ] {
        assert_eq!(
            longhorn(replicas, policy).outcome("--timeout 5m"),
            expected,
            "{replicas} {policy}"
        );
    }
    let failed = longhorn("a b", LAST).set("Replica", "b", json!({"spec": {"failedAt": "now"}}));
    failed.says("", "longhorn-last-replica", "Volume data has no healthy replica on another node");
    let rebuilding = longhorn("a b", LAST).set("Replica", "b", json!({"spec": {"healthyAt": ""}}));
    assert_eq!(rebuilding.outcome("a"), "at-risk longhorn-rebuilds-first");
    let detached =
        longhorn("a b", LAST).set("Replica", "", json!({"status": {"currentState": "stopped"}}));
    assert_eq!(detached.outcome("--profile gke"), "at-risk longhorn-replicas-go-with-node");
}

#[test]
fn without_its_resources_longhorn_is_judged_by_what_its_volumes_ask_for() {
    let asking = |replicas: &str| {
        let csi = json!({"volumeAttributes": {"numberOfReplicas": replicas}});
        longhorn("a b", LAST).without(&["Replica", "Volume", "Setting"]).set(
            "PersistentVolume",
            "",
            json!({"spec": {"csi": csi}}),
        )
    };
    assert_eq!(asking("3").outcome(""), "drains");
    assert!(asking("3").report("")["notChecked"].to_string().contains("replicas.longhorn.io"));
    asking("1").says("", "longhorn-instance-manager", "Volume data has only one");
}

#[test]
fn longhorn_needs_a_sibling_in_service_and_every_volume_gone() {
    let healthy = || longhorn("a b", LAST);
    assert_eq!(healthy().outcome("--max-unavailable 2"), "blocked longhorn-siblings-out");
    assert_eq!(healthy().report("")["schedule"]["safeMaxUnavailable"], 1);
    assert_eq!(healthy().cordon("b").outcome("a"), "blocked longhorn-siblings-out");
    let daemon = healthy().app("DaemonSet", "backup", "c", "0").volume(
        "backup",
        "spool",
        json!({"csi": {"driver": "driver.longhorn.io"}}),
    );
    daemon.says("", "longhorn-volume-stays-attached", "kube-system/backup-0");
    let held = healthy().budget("db", json!({"app": "db"}), json!({"minAvailable": 1}));
    assert_eq!(held.outcome("a"), "blocked budget-never-allows");
    assert!(healthy().outcome("--profile karpenter").contains("longhorn-needs-cordon"));
}

#[test]
fn the_last_pod_of_a_storage_system_must_outlast_its_users() {
    longhorn("a b", LAST).says(
        "--disable-eviction",
        "storage-gone",
        "db-0 may never finish terminating",
    );
    let ceph = |osds: &str| {
        nodes("a b")
            .app("ReplicaSet", "rook-ceph-osd", osds, "0")
            .app("StatefulSet", "db", "a", "1")
            .volume("db", "data", json!({"csi": {"driver": "rook-ceph.rbd.csi.ceph.com"}}))
    };
    assert_eq!(ceph("a a").outcome("a"), "at-risk storage-gone");
    assert_eq!(ceph("a b").outcome("a"), "drains");
    let monitors = |on: &str| ceph("a b").app("ReplicaSet", "rook-ceph-mon", on, "0").outcome("a");
    assert_eq!(["a b", "a b b"].map(monitors), ["at-risk storage-gone", "drains"]);
    let attached = || longhorn("a b", "always-allow").app("ReplicaSet", "csi-attacher", "a", "0");
    assert_eq!(attached().outcome("a"), "drains");
    assert_eq!(attached().cordon("b").cordon("c").outcome("a"), "at-risk storage-gone");
}

fn postgres(on: &str) -> Case {
    let primary = json!({"cnpg.io/cluster": "db", "cnpg.io/instanceRole": "primary"});
    nodes("a b c")
        .app("Cluster.postgresql.cnpg.io", "db", on, "1")
        .label("Pod", "db", "cnpg.io/cluster", "db")
        .label("Pod", "db-0", "cnpg.io/instanceRole", "primary")
        .budget("db-primary", primary, json!({"minAvailable": 1}))
}

fn on_local_disks(case: Case) -> Case {
    [("db-0", "a"), ("db-1", "b")].into_iter().fold(case, |case, (pod, node)| {
        let term = json!({"matchExpressions": [{"key": "kubernetes.io/hostname", "operator": "In", "values": [node]}]});
        case.volume(pod, pod, json!({"nodeAffinity": {"required": {"nodeSelectorTerms": [term]}}}))
    })
}

#[test]
fn cloudnative_pg_switches_over_only_to_a_ready_standby() {
    assert_eq!(postgres("a b").outcome("--timeout 5m"), "drains");
    assert_eq!(postgres("a a").outcome("--timeout 5m"), "drains");
    broken(postgres("a b c"), "db-2").says("a", "cloudnative-pg-standby-down", "db-2 is not Ready");
    let switching = json!({"spec": {"instances": 2}, "status": {"currentPrimary": "db-0", "targetPrimary": "pending"}});
    assert_eq!(
        postgres("a b")
            .with(object("postgresql.cnpg.io/v1", "Cluster", "db", switching))
            .outcome("a"),
        "at-risk cloudnative-pg-switchover"
    );
    let short = json!({"spec": {"instances": 3}, "status": {"readyInstances": 2}});
    assert_eq!(
        postgres("a b").with(object("postgresql.cnpg.io/v1", "Cluster", "db", short)).outcome("a"),
        "blocked cloudnative-pg-standby-down"
    );
    assert_eq!(
        postgres("a b").cordon("b").outcome("a"),
        "blocked cloudnative-pg-no-standby-elsewhere"
    );
}

#[test]
fn the_primary_is_held_again_on_the_node_that_it_moved_to() {
    let case = on_local_disks(postgres("a b"));
    assert_eq!(case.outcome("a b"), "drains");
    let longest = |words: &str, at: usize| {
        case.report(words)["nodes"][at]["seconds"]["atMost"].as_i64().unwrap()
    };
    assert!(longest("a b", 1) > longest("b", 0) + 60);
    assert_eq!(
        case.outcome("a b --max-unavailable 2"),
        "blocked cloudnative-pg-no-standby-elsewhere"
    );
    assert_eq!(case.outcome("a --timeout 1m"), "at-risk operator-exceeds-timeout");
}

fn with_operator(case: Case, name: &str, image: &str, node: &str) -> Case {
    let case = case.app("StatefulSet", name, node, "0");
    let case = case.set("Pod", name, json!({"spec": {"containers": [{"image": image}]}}));
    case.program("StatefulSet", name, json!({"image": image}))
}

#[test]
fn an_operator_that_is_down_opens_nothing() {
    let managed = longhorn("a b", LAST).app("DaemonSet", "longhorn-manager", "a b c", "0");
    assert_eq!(managed.outcome("a"), "drains");
    assert_eq!(broken(managed, "longhorn-manager").outcome("a"), "blocked longhorn-manager-down");

    let entity = with_operator(
        kafka(3, set("STRIMZI_DENY_EVICTION", "false")),
        "entity",
        "strimzi/operator",
        "c",
    );
    for (case, image, rule) in [
        (postgres("a b"), "cloudnative-pg/cloudnative-pg:1.27", "cloudnative-pg-operator-down"),
        (rook("a a b", json!({})), "rook/ceph:v1.18", "rook-ceph-operator-down"),
        (
            entity.label("StatefulSet", "entity", "strimzi.io/cluster", "k"),
            "strimzi/operator",
            "strimzi-operator-idle",
        ),
        (
            with_operator(spilo("a b"), "pgo", "crunchydata/postgres-operator", "b"),
            "zalando/postgres-operator",
            "zalando-operator-down",
        ),
        (
            machine(Some("LiveMigrate"), "True"),
            "kubevirt/virt-controller",
            "kubevirt-controller-down",
        ),
    ] {
        let case = with_operator(case, "operator", image, "b");
        assert_eq!(case.outcome("a"), "drains", "{image}");
        assert_eq!(broken(case, "operator").outcome("a"), format!("blocked {rule}"));
    }
}

#[test]
fn an_operator_that_the_roll_strands_may_come_too_late() {
    let case = with_operator(postgres("a b"), "operator", "cloudnative-pg", "a");
    assert_eq!(case.outcome("a"), "drains");
    let pinned = json!({"spec": {"nodeSelector": {"kubernetes.io/hostname": "a"}}});
    assert_eq!(case.set("Pod", "operator", pinned).outcome("a"), "at-risk operator-away");
}

#[test]
fn an_annotation_can_pause_an_operator_and_no_other_is_kept() {
    let paused = |case: Case, version: &str, kind: &str, name: &str, key: &str, value: &str| {
        let fields = json!({"metadata": {"annotations": {key: value, "note": "hunter2"}}});
        let case = case.with(object(version, kind, name, fields));
        assert!(case.saved().contains(key) && !case.saved().contains("hunter2"));
        case
    };
    let postgres = paused(
        postgres("a b"),
        "postgresql.cnpg.io/v1",
        "Cluster",
        "db",
        "cnpg.io/reconciliationLoop",
        "disabled",
    );
    let postgres = postgres.set("Cluster", "db", json!({"spec": {"instances": 2}}));
    assert_eq!(postgres.outcome("a"), "blocked cloudnative-pg-paused");
    let rolled = kafka(3, set("STRIMZI_DENY_EVICTION", "false"));
    let kafka = paused(
        rolled,
        "kafka.strimzi.io/v1",
        "Kafka",
        "k",
        "strimzi.io/pause-reconciliation",
        "true",
    );
    assert_eq!(kafka.outcome("a"), "blocked strimzi-operator-idle");
}

#[test]
fn a_switchover_on_eks_does_not_depend_on_the_names_of_nodes() {
    for instances in ["a b c", "c b a"] {
        let outcome = postgres(instances).outcome("--profile eks");
        assert_eq!(outcome, "at-risk cloudnative-pg-no-standby-elsewhere");
    }
}

fn rook(osds: &str, ceph: Value) -> Case {
    let case = osds.split(' ').enumerate().fold(nodes("a b c"), |case, (at, node)| {
        let name = format!("osd{at}");
        case.app("ReplicaSet", &name, node, "0").label("Pod", &name, "app", "rook-ceph-osd").set(
            "Pod",
            &name,
            json!({"spec": {"nodeSelector": {"kubernetes.io/hostname": node}}}),
        )
    });
    case.budget("rook-ceph-osd", json!({"app": "rook-ceph-osd"}), json!({"maxUnavailable": 1}))
        .with(object("ceph.rook.io/v1", "CephCluster", "ceph", json!({"status": {"ceph": ceph}})))
}

#[test]
fn rook_lets_one_failure_domain_go() {
    let healthy = || rook("a a b b c", json!({"health": "HEALTH_OK"}));
    assert_eq!(healthy().outcome("--timeout 10m"), "drains");
    healthy().says("", "rook-ceph-recovers-first", "predicted times do not include that");
    assert_eq!(healthy().outcome("--max-unavailable 2"), "blocked rook-ceph-osd-down");
    broken(healthy(), "osd4").says("a", "rook-ceph-osd-down", "osd4-0 is down");
    let warning = |check: &str| {
        rook("a b c", json!({"health": "HEALTH_WARN", "details": {check: {}}})).outcome("")
    };
    assert_eq!(warning("PG_DEGRADED"), "at-risk rook-ceph-unclean");
    assert_eq!(warning("MON_DISK_LOW"), "drains");
}

#[test]
fn rook_goes_by_the_smallest_domain_of_any_pool() {
    let with = |block: Option<&str>, filesystem: &str| {
        let resource = |kind, spec| object("ceph.rook.io/v1", kind, "own", json!({"spec": spec}));
        rook("a a b b c", json!({}))
            .label("Node", "", ZONE, "one")
            .label("Node", "c", ZONE, "two")
            .with(resource("CephBlockPool", json!({"failureDomain": block})))
            .with(resource("CephFilesystem", json!({"dataPools": [{"failureDomain": filesystem}]})))
            .outcome("--max-unavailable 2")
    };
    assert_eq!(with(None, "zone"), "drains");
    assert_eq!(with(Some("zone"), "host"), "blocked rook-ceph-osd-down");
}

#[test]
fn an_osd_that_rook_has_written_off_holds_nothing() {
    let written_off = json!([{"key": "osd", "operator": "NotIn", "values": ["3"]}]);
    let case = broken(rook("a a b c", json!({})), "osd3").label("Pod", "osd3", "osd", "3");
    let selector = json!({"spec": {"selector": {"matchExpressions": written_off}}});
    assert_eq!(case.set("PodDisruptionBudget", "", selector).outcome("a"), "drains");
}

fn set(name: &str, value: &str) -> Option<Value> {
    Some(json!([{"name": name, "value": value}]))
}

fn kafka(min_available: i64, variables: Option<Value>) -> Case {
    let labels = json!({"strimzi.io/cluster": "k", "strimzi.io/kind": "Kafka", "strimzi.io/name": "k-kafka"});
    let case = nodes("a b c")
        .app("StrimziPodSet.core.strimzi.io", "k", "a b c", "1")
        .set("Pod", "k", json!({"metadata": {"labels": labels}}))
        .budget("k-kafka", labels, json!({"minAvailable": min_available}));
    let Some(env) = variables else { return case };
    let webhooks = json!({"webhooks": [{"name": "strimzi-drain-cleaner.strimzi.io", "failurePolicy": "Ignore"}]});
    case.with(object(
        "admissionregistration.k8s.io/v1",
        "ValidatingWebhookConfiguration",
        "cleaner",
        webhooks,
    ))
    .with(object("apps/v1", "Deployment", "cleaner", json!({})))
    .program(
        "Deployment",
        "cleaner",
        json!({"image": "strimzi/drain-cleaner:1.6.0", "env": env}),
    )
}

#[test]
fn strimzi_answers_by_its_drain_cleaner() {
    assert_eq!(kafka(2, Some(json!([]))).outcome("--profile cluster-api"), "drains");
    assert_eq!(kafka(2, None).outcome(""), "drains");
    let stopped = kafka(3, set("STRIMZI_DENY_EVICTION", "false")).set(
        "Deployment",
        "cleaner",
        json!({"spec": {"replicas": 0}}),
    );
    assert_eq!(stopped.outcome(""), "blocked strimzi-without-drain-cleaner");
    assert_eq!(kafka(3, None).outcome(""), "blocked strimzi-without-drain-cleaner");
    assert_eq!(kafka(2, Some(json!([]))).outcome(""), "blocked strimzi-eviction-fails");
    assert_eq!(
        kafka(2, Some(json!([]))).outcome("--profile kubespray"),
        "at-risk strimzi-eviction-denied"
    );
    assert_eq!(kafka(3, set("STRIMZI_DENY_EVICTION", "false")).outcome("--timeout 10m"), "drains");
    assert_eq!(kafka(2, set("STRIMZI_DRAIN_NAMESPACES", "other")).outcome(""), "drains");
}

#[test]
fn elasticsearch_is_judged_by_its_health() {
    let search = |min_available: i64, health: &str| {
        let case = nodes("a b c").app("StatefulSet", "es", "a b c", "1").budget(
            "logs-es-default",
            json!({"app": "es"}),
            json!({"minAvailable": min_available}),
        );
        owned_by(case, "logs", "Elasticsearch").with(object(
            "elasticsearch.k8s.elastic.co/v1",
            "Elasticsearch",
            "logs",
            json!({"status": {"health": health}}),
        ))
    };
    assert_eq!(search(2, "green").outcome(""), "drains");
    search(2, "green").says(
        "",
        "elasticsearch-recovers-first",
        "predicted times do not include that",
    );
    search(3, "yellow").says("", "elasticsearch-not-redundant", "is yellow");
    search(3, "green").says("", "elasticsearch-not-redundant", "has a single master");
    assert_eq!(search(2, "red").outcome(""), "at-risk elasticsearch-not-green");
}

fn machine(strategy: Option<&str>, can_migrate: &str) -> Case {
    let fields = json!({"spec": {"evictionStrategy": strategy}, "status": {"conditions": [{"type": "LiveMigratable", "status": can_migrate}]}});
    nodes("a b").app("VirtualMachineInstance.kubevirt.io", "vm", "a", "3").with(object(
        "kubevirt.io/v1",
        "VirtualMachineInstance",
        "vm",
        fields,
    ))
}

#[test]
fn kubevirt_answers_by_strategy_and_migratability() {
    let migrating = || machine(Some("LiveMigrate"), "True");
    assert_eq!(migrating().outcome(""), "drains");
    assert_eq!(
        migrating()
            .budget(
                "kubevirt-disruption-budget-x",
                json!({"app": "vm"}),
                json!({"minAvailable": 1})
            )
            .outcome(""),
        "drains"
    );
    assert_eq!(migrating().web("b", "3").outcome("a"), "at-risk kubevirt-no-room");
    assert_eq!(
        migrating().without(&["VirtualMachineInstance"]).outcome(""),
        "at-risk kubevirt-live-migration"
    );
    assert_eq!(
        machine(Some("LiveMigrate"), "False").outcome(""),
        "blocked kubevirt-cannot-migrate"
    );
    assert_eq!(machine(Some("LiveMigrateIfPossible"), "False").outcome(""), "drains");
    assert_eq!(machine(None, "False").outcome(""), "drains");
    let usual = json!({"spec": {"configuration": {"evictionStrategy": "LiveMigrate"}}});
    assert_eq!(
        machine(None, "False")
            .with(object("kubevirt.io/v1", "KubeVirt", "kubevirt", usual))
            .outcome(""),
        "blocked kubevirt-cannot-migrate"
    );
}

fn spilo(on: &str) -> Case {
    nodes("a b")
        .app("StatefulSet", "db", on, "1")
        .set(
            "Pod",
            "db",
            json!({"metadata": {"labels": {"application": "spilo", "cluster-name": "db"}}}),
        )
        .label("Pod", "db-0", "spilo-role", "master")
        .budget("postgres-db-pdb", json!({"spilo-role": "master"}), json!({"minAvailable": 1}))
}

#[test]
fn zalando_moves_a_primary_unless_told_otherwise() {
    assert_eq!(spilo("a b").cordon("a").outcome("a"), "at-risk zalando-missed-cordon");
    let windows = json!({"configuration": {"maintenance_windows": ["Sun:01:00-02:00"]}});
    let windows = object("acid.zalan.do/v1", "OperatorConfiguration", "own", windows);
    assert_eq!(spilo("a b").with(windows).outcome("a"), "at-risk zalando-waits-for-window");
    assert_eq!(spilo("a b").outcome(""), "drains");
    assert_eq!(spilo("a").outcome(""), "drains");
    broken(spilo("a b"), "db-1").says("a", "zalando-no-replica", "db-1 is not Ready");
    let label =
        json!({"configuration": {"kubernetes": {"node_readiness_label": {"status": "ready"}}}});
    let configured =
        spilo("a b").with(object("acid.zalan.do/v1", "OperatorConfiguration", "own", label));
    let configured = configured.label("Node", "", "status", "leaving");
    assert_eq!(configured.outcome("a"), "drains");
    assert_eq!(
        configured.label("Node", "", "status", "ready").outcome("a"),
        "blocked zalando-postgres-primary"
    );
}

#[test]
fn a_rule_file_teaches_another_operator() {
    let rule = include_str!("../../examples/rules/vault-steps-down.yaml");
    let vault = |phase: &str| {
        let case = nodes("a b")
            .app("Vault.vault.example", "vault", "a b", "1")
            .label("Pod", "vault-0", "active", "true")
            .budget("vault-active", json!({"active": "true"}), json!({"minAvailable": 1}));
        let case = owned_by(case, "vault", "Vault").with(object(
            "vault.example/v1",
            "Vault",
            "vault",
            json!({"status": {"phase": phase}}),
        ));
        case.write("rule.yaml", rule);
        case
    };
    assert_eq!(vault("Unsealed").outcome("a"), "blocked budget-never-allows");
    assert_eq!(vault("Unsealed").outcome("--rules rule.yaml"), "drains");
    assert_eq!(vault("Sealed").outcome("a --rules rule.yaml"), "blocked budget-never-allows");
}

#[test]
fn a_definition_that_never_ends_is_refused() {
    let case = nodes("a").web("a", "1");
    case.write("rule.yaml", "{id: x, severity: risk, subject: cluster, define: {a: $b + $b, b: $a}, when: $a, message: x}");
    case.run("--rules rule.yaml").assert_refused(&["defined by itself"]);
}
