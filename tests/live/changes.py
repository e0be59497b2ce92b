"""The changes that test_what_if.py applies, and those that the API server must refuse."""

import json
from dataclasses import dataclass, field

from scenario import workload_manifest

REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
HOST = "kubernetes.io/hostname"


@dataclass
class Change:
    there: list[dict]
    manifests: list[dict]
    # A rule that the change must bring. None where it must bring no blocker or risk.
    brings: str | None = None
    # The words of a kubectl command that somebody has run on what is there.
    by_hand: tuple[str, ...] = ()
    # What is there and not in the manifests is pruned, and the check is given it as the base.
    prunes: bool = False
    # What the test creates after the apply, in the place of an operator or a later change.
    later: list[dict] = field(default_factory=list)


def app(replicas: int | None, **more) -> dict:
    manifest = workload_manifest({"name": "app", "replicas": replicas, "grace": 5, **more})
    del manifest["metadata"]["namespace"]
    if replicas is None:
        manifest["spec"].pop("replicas", None)
    return manifest


def of_kind(api_version: str, kind: str, **spec) -> dict:
    return {"apiVersion": api_version, "kind": kind, "metadata": {"name": "app"}, "spec": spec}


def budget(name: str = "app", **limit) -> dict:
    manifest = of_kind("policy/v1", "PodDisruptionBudget", selector={"matchLabels": {"app": "app"}}, **limit)
    return manifest | {"metadata": {"name": name}}


def apart(**term) -> dict:
    peers = {"labelSelector": {"matchLabels": {"app": "app"}}, "topologyKey": HOST, **term}
    return {"affinity": {"podAntiAffinity": {REQUIRED: [peers]}}}


def autoscaler(least: int) -> dict:
    target = {"apiVersion": "apps/v1", "kind": "Deployment", "name": "app"}
    return of_kind("autoscaling/v2", "HorizontalPodAutoscaler", scaleTargetRef=target, minReplicas=least, maxReplicas=5)


def shared_budget() -> dict:
    both = {"matchExpressions": [{"key": "app", "operator": "In", "values": ["app", "twin"]}]}
    return of_kind("policy/v1", "PodDisruptionBudget", selector=both, minAvailable=1)


def patch(fields: dict, kind: str = "deployment") -> tuple[str, ...]:
    return ("patch", f"{kind}/app", "--patch", json.dumps(fields))


def edited(manifest: dict, **spec) -> dict:
    return manifest | {"spec": manifest["spec"] | spec}


def webhook_without_backend() -> list[dict]:
    hook = {"name": "gate.example.org", "admissionReviewVersions": ["v1"], "sideEffects": "None"}
    hook["namespaceSelector"] = {"matchLabels": {"kubernetes.io/metadata.name": "webhook"}}
    hook["rules"] = [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}]
    hook["clientConfig"] = {"service": {"name": "app", "namespace": "webhook"}}
    head = {"apiVersion": "admissionregistration.k8s.io/v1", "kind": "ValidatingWebhookConfiguration"}
    service = of_kind("v1", "Service", selector={"app": "gate"}, ports=[{"port": 443}])
    return [service, head | {"metadata": {"name": "gate"}, "webhooks": [hook]}]


ONE, KEEP_ONE = budget(maxUnavailable=1), budget(minAvailable=1)
NEWER = {"image": "registry.example/app:2.0"}
SET = {"kind": "StatefulSet"}
SCRATCH = {"volumes": [{"name": "tmp", "emptyDir": {}}]}
NEVER = "budget-never-allows"
# `kubectl scale` takes the field from a server-side apply, and not from a client-side one.
BY_MODE = "budget-never-allows, on the client side only"
SCALE = ("scale", "deployment/app", "--replicas=3")
TWIN = {"name": "twin"}
AGAIN = [app(3), ONE, app(None, kind="DaemonSet", name="agent")]
TO_GPU = patch({"spec": {"template": {"spec": {"nodeSelector": {"gpu": "yes"}}}}})
TEMPLATE = app(2)["spec"]
CHANGES = {
    "tightened": Change([app(3), ONE], [budget(maxUnavailable=0)], NEVER),
    "loosened": Change([app(2), budget(minAvailable=2)], [KEEP_ONE]),
    "single": Change([], [app(1), KEEP_ONE], NEVER),
    "pair": Change([], [app(2), ONE]),
    "scaled-down": Change([app(2), KEEP_ONE], [app(1)], NEVER),
    "scaled-up": Change([app(1), KEEP_ONE], [app(2)]),
    "overlap": Change([app(2), ONE], [budget("second", minAvailable=1)], "budgets-overlap"),
    "slow": Change([app(2)], [app(2, grace=600)], "grace-exceeds-timeout"),
    "scratch": Change([app(2)], [app(2, pod=SCRATCH)], "empty-dir"),
    "bare": Change([], [app(1, kind="Pod")], "unmanaged-pod"),
    "pinned": Change([app(2), ONE], [app(2, pod={"nodeSelector": {"gpu": "yes"}})], "replacement-unschedulable"),
    "stuck": Change([app(3, pod=apart())], [app(3, pod=apart(), container=NEWER)]),
    "by-revision": Change(
        [app(3, pod=apart(matchLabelKeys=["pod-template-hash"]))],
        [app(3, pod=apart(matchLabelKeys=["pod-template-hash"]), container=NEWER)],
    ),
    "too-large": Change([app(2), ONE], [app(2, cpu="20")]),
    "autoscaled": Change([app(None), autoscaler(3), budget(minAvailable=2)], [app(None, container=NEWER)]),
    "autoscaler-raised": Change([app(None), autoscaler(1), KEEP_ONE], [autoscaler(2)]),
    "quota": Change([app(2), ONE], [of_kind("v1", "ResourceQuota", hard={"pods": "1"})], "replacement-refused"),
    # The quota comes first, since it may not count a pod that is created at the same moment.
    "over-quota": Change([of_kind("v1", "ResourceQuota", hard={"pods": "2"}), app(1)], [app(4)]),
    "members": Change([app(3, **SET), budget(minAvailable=2)], [app(2, **SET, container=NEWER)], NEVER),
    "daemons": Change([], [app(None, kind="DaemonSet", pod={"nodeSelector": {"gpu": "yes"}})]),
    "again": Change(AGAIN, AGAIN),
    "image": Change([app(3), ONE], [app(3, container=NEWER)]),
    "replicas-removed": Change([app(3), KEEP_ONE], [app(None)], NEVER),
    "scaled-by-hand": Change([app(None), KEEP_ONE], [app(None, grace=6)], by_hand=SCALE),
    "scaled-then-removed": Change([app(2), KEEP_ONE], [app(None)], BY_MODE, by_hand=SCALE),
    "patch-kept": Change([app(2), ONE], [app(2, grace=6)], by_hand=TO_GPU),
    "selector-removed": Change([app(2, pod={"nodeSelector": {"gpu": "yes"}}), ONE], [app(2)]),
    "pod-limit": Change(
        [app(2), ONE], [app(2, container={"resources": {}}, pod={"resources": {"limits": {"cpu": 20}}})]
    ),
    "pull-policy": Change([app(3, pod=apart())], [app(3, pod=apart(), container={"imagePullPolicy": "Always"})]),
    "webhook": Change([app(2)], webhook_without_backend()),
    "overlap-pruned": Change([app(2), ONE, budget("second", minAvailable=1)], [app(2), ONE], prunes=True),
    "member-pruned": Change([app(1), app(1, **TWIN), shared_budget()], [app(1), shared_budget()], NEVER, prunes=True),
    "no-pods-yet": Change([], [budget(maxUnavailable=0)], "budget-without-pods-never-allows", later=[app(2)]),
    "rollout": Change(
        [],
        [of_kind("argoproj.io/v1alpha1", "Rollout", **TEMPLATE), budget(maxUnavailable=0)],
        NEVER,
        later=[app(2, kind="ReplicaSet")],
    ),
    "prometheus": Change(
        [],
        [of_kind("monitoring.coreos.com/v1", "Prometheus", podMetadata={"labels": {"app": "app"}}), KEEP_ONE],
        NEVER,
        later=[app(1, **SET)],
    ),
    "postgres": Change(
        [],
        [of_kind("postgresql.cnpg.io/v1", "Cluster", instances=1)],
        "cloudnative-pg-single-instance",
        later=[app(1, **SET), budget("app-primary", minAvailable=1)],
    ),
}


OTHER_LABELS = {"matchLabels": {"app": "app", "tier": "web"}}
RELABELLED = TEMPLATE["template"] | {"metadata": {"labels": OTHER_LABELS["matchLabels"]}}
# Each is refused where this is there, and the check must name these words.
THERE = [app(2), ONE, app(2, **SET, name="db")]
REFUSED = {
    "spec.selector cannot be changed": edited(app(2), selector=OTHER_LABELS, template=RELABELLED),
    "spec.podManagementPolicy cannot": edited(app(2, **SET, name="db"), podManagementPolicy="Parallel"),
    "a number in quotes": budget(maxUnavailable="1"),
    "over 100%": budget(maxUnavailable="101%"),
    "under matchLabels": edited(ONE, selector={"app": "app"}),
    "not been served since 1.25": ONE | {"apiVersion": "policy/v1beta1"},
    "spec.replicas is less than 0": app(-1),
    "spec.replicas must be a whole number": app("2"),
    "is not that of a Deployment": app(2) | {"apiVersion": "v1"},
    "apps/v2 does not exist": app(2) | {"apiVersion": "apps/v2"},
    "did you mean `Deployment`": app(2) | {"kind": "Deploymnet"},
    "holds a variable": app(2) | {"metadata": {"name": "app", "namespace": "${NS}"}},
    "spec.replica is an unknown field": edited(app(2), replica=3),
    "more than its limit": app(2, container={"resources": {"requests": {"cpu": 2}, "limits": {"cpu": 1}}}),
    "so is maxSurge": edited(app(2), strategy={"rollingUpdate": {"maxSurge": 0, "maxUnavailable": 0}}),
    "must be text": app(2, container={"env": [{"name": "PORT", "value": 80}]}),
    "so is minAvailable": budget(minAvailable=1, maxUnavailable=1),
}
