//! The API server's validation of the fields that a drain depends on.
//! Upstream: pkg/apis/{core,apps,policy,autoscaling}/validation/validation.go.

use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;

use crate::objects::{Amount, FieldPath, Kind, LabelSelector, Labels, Quantity, Resources};
use crate::suggest::did_you_mean;

/// The groups of Kubernetes itself that have no dot in their names, as any custom one must.
const PLAIN_GROUPS: [(&str, &[&str]); 6] = [
    ("apps", &["ControllerRevision", "DaemonSet", "Deployment", "ReplicaSet", "StatefulSet"]),
    ("autoscaling", &["HorizontalPodAutoscaler"]),
    ("batch", &["CronJob", "Job"]),
    ("policy", &["PodDisruptionBudget", "PodSecurityPolicy"]),
    (
        "extensions",
        &["DaemonSet", "Deployment", "Ingress", "NetworkPolicy", "PodSecurityPolicy", "ReplicaSet"],
    ),
    (
        "",
        &[
            "ConfigMap",
            "Endpoints",
            "Event",
            "LimitRange",
            "Namespace",
            "Node",
            "PersistentVolume",
            "PersistentVolumeClaim",
            "Pod",
            "PodTemplate",
            "ReplicationController",
            "ResourceQuota",
            "Secret",
            "Service",
            "ServiceAccount",
            // OpenShift's `oc` still takes these without their groups.
            "BuildConfig",
            "DeploymentConfig",
            "ImageStream",
            "Route",
            "Template",
        ],
    ),
];
const MAX_LABEL: usize = 63;
const MAX_NAME: usize = 253;

pub struct InvalidField {
    pub path: FieldPath,
    /// The field, what is wrong with it, and what to do.
    pub why: String,
}

impl InvalidField {
    pub fn new(path: &FieldPath, why: &str) -> Self {
        Self { path: path.clone(), why: format!("{path} {why}") }
    }
}

type Validity = Result<(), InvalidField>;

/// One field of a manifest, which may be absent.
struct WrittenField<'v> {
    path: FieldPath,
    value: &'v Value,
}

/// Letters and digits, with these signs between them.
fn is_word(text: &str, signs: &str, max: usize) -> bool {
    let is_plain = |c: char| c.is_ascii_alphanumeric();
    text.len() <= max
        && text.starts_with(is_plain)
        && text.ends_with(is_plain)
        && text.chars().all(|c| is_plain(c) || signs.contains(c))
}

fn is_name(text: &str, signs: &str, max: usize) -> bool {
    is_word(text, signs, max) && !text.contains(|c: char| c.is_ascii_uppercase())
}

impl WrittenField<'_> {
    /// `keys` have dots between them.
    fn at(&self, keys: &str) -> Self {
        keys.split('.').fold(Self { path: self.path.clone(), value: self.value }, |parent, key| {
            Self { path: parent.path.join(key), value: &parent.value[key] }
        })
    }

    fn items(&self) -> impl Iterator<Item = Self> {
        let items = self.value.as_array().into_iter().flatten().enumerate();
        items.map(|(index, value)| Self { path: self.path.join(index), value })
    }

    fn entries(&self) -> impl Iterator<Item = Self> {
        let entries = self.value.as_object().into_iter().flatten();
        entries.map(|(key, value)| Self { path: self.path.join(key.as_str()), value })
    }

    fn is_set(&self) -> bool {
        !self.value.is_null()
    }

    fn text(&self) -> &str {
        self.value.as_str().unwrap_or_default()
    }

    fn require(&self, holds: bool, why: &str) -> Validity {
        let is_unrendered = ["${", "$(", "{{"].iter().any(|start| self.text().contains(start));
        let why = if is_unrendered { "holds a variable: render the manifests first" } else { why };
        if holds { Ok(()) } else { Err(InvalidField::new(&self.path, why)) }
    }

    fn one_of(&self, known: &[&str]) -> Validity {
        let holds = self.text().is_empty() || known.contains(&self.text());
        self.require(holds, &format!("has an unknown value: choose from {}", known.join(", ")))
    }

    fn at_least(&self, least: i64) -> Validity {
        let holds = self.value.as_i64().is_none_or(|number| number >= least);
        self.require(holds, &format!("is less than {least}: raise it"))
    }

    /// A number of pods, or a percentage of them.
    fn amount(&self, max_percent: i64) -> Validity {
        self.at_least(0)?;
        match self.value.as_str().map(str::parse) {
            None => Ok(()),
            Some(Ok(Amount::Percent(share))) => {
                self.require(share <= max_percent, "is over 100%: lower it")
            }
            Some(Ok(Amount::Count(_))) => {
                self.require(false, "is a number in quotes: remove the quotes")
            }
            Some(Err(_)) => self.require(
                false,
                "is neither a whole number nor a percentage: write it like 1 or 25%",
            ),
        }
    }

    fn quantities(&self) -> Validity {
        self.entries().filter(Self::is_set).try_for_each(|amount| {
            let holds = Quantity::deserialize(amount.value).is_ok_and(|parsed| parsed.milli() >= 0);
            amount.require(holds, "is no quantity of zero or more: write it like 500m or 1Gi")
        })
    }

    fn labels(&self) -> Validity {
        self.entries().try_for_each(|label| {
            let key = label.path.last_key();
            let (prefix, name) = key.split_once('/').unwrap_or(("none", key));
            let is_key = is_name(prefix, "-.", MAX_NAME) && is_word(name, "-_.", MAX_LABEL);
            let is_value = label.text().is_empty() || is_word(label.text(), "-_.", MAX_LABEL);
            label.require(
                is_key && is_value,
                "is no valid label: use up to 63 letters, digits, `-`, `_` and `.`",
            )
        })
    }

    fn selector(&self) -> Validity {
        self.at("matchLabels").labels()?;
        for requirement in self.at("matchExpressions").items() {
            let operator = requirement.at("operator");
            operator.one_of(&["In", "NotIn", "Exists", "DoesNotExist"])?;
            let has_values = requirement.at("values").items().next().is_some();
            let holds = has_values == operator.text().ends_with("In");
            operator
                .require(holds, "does not suit its values: give values with In and NotIn only")?;
        }
        Ok(())
    }

    fn resources(&self) -> Validity {
        let (requests, limits) = (self.at("requests"), self.at("limits"));
        requests.quantities().and(limits.quantities())?;
        let limits = Resources::deserialize(limits.value).unwrap_or_default();
        requests.entries().try_for_each(|request| {
            let amounts =
                Quantity::deserialize(request.value).ok().zip(limits.get(request.path.last_key()));
            let holds = amounts.is_none_or(|(request, limit)| request.milli() <= limit.milli());
            request.require(holds, "is more than its limit: lower it, or raise the limit")
        })
    }

    fn pod_spec(&self) -> Validity {
        let (main, init) = (self.at("containers"), self.at("initContainers"));
        main.require(
            main.items().next().is_some(),
            "is empty. If this is a patch, give the whole object",
        )?;
        let containers = main.items().chain(init.items()).collect_vec();
        for container in &containers {
            let name = container.at("name");
            name.require(
                is_name(name.text(), "-", MAX_LABEL),
                "is no valid name: use lower-case letters, digits and `-`",
            )?;
            container.at("imagePullPolicy").one_of(&["Always", "IfNotPresent", "Never"])?;
            container.at("resources").resources()?;
        }
        if let Some(twin) =
            containers.iter().duplicates_by(|container| &container.value["name"]).next()
        {
            twin.at("name").require(false, "is that of another container: rename one")?;
        }
        for toleration in self.at("tolerations").items() {
            toleration.at("effect").one_of(&["NoSchedule", "PreferNoSchedule", "NoExecute"])?;
        }
        for spread in self.at("topologySpreadConstraints").items() {
            spread.at("maxSkew").at_least(1)?;
            spread.at("whenUnsatisfiable").one_of(&["DoNotSchedule", "ScheduleAnyway"])?;
        }
        self.at("nodeSelector").labels().and(self.at("resources").resources())
    }

    fn workload(&self, kind: Kind) -> Validity {
        let (selector, labels) = (self.at("selector"), self.at("template.metadata.labels"));
        self.at("replicas").at_least(0)?;
        self.at("minReadySeconds").at_least(0)?;
        self.at("template.spec").pod_spec()?;
        self.at("template.spec.restartPolicy").one_of(&["Always"])?;
        labels.labels()?;
        if kind != Kind::ReplicationController {
            selector.selector()?;
            let parsed = LabelSelector::deserialize(selector.value).unwrap_or_default();
            selector.require(
                !parsed.is_empty(),
                "is missing or empty: give it the template's labels",
            )?;
            let holds = parsed.matches(&Labels::deserialize(labels.value).unwrap_or_default());
            selector.require(holds, "does not match the template's labels: make them agree")?;
        }
        self.at("podManagementPolicy").one_of(&["OrderedReady", "Parallel"])?;
        self.at("strategy.type").one_of(&["RollingUpdate", "Recreate"])?;
        let rolling = self.at("strategy.rollingUpdate");
        let holds = !rolling.is_set() || self.at("strategy.type").text() != "Recreate";
        rolling.require(holds, "is set, though the type is Recreate: remove it")?;
        for rolling in [rolling, self.at("updateStrategy.rollingUpdate")] {
            let (surge, unavailable) = (rolling.at("maxSurge"), rolling.at("maxUnavailable"));
            surge.amount(i64::MAX).and(unavailable.amount(100))?;
            let is_zero = |limit: &Self| *limit.value == 0 || limit.text() == "0%";
            let holds = !is_zero(&surge) || !is_zero(&unavailable);
            unavailable.require(holds, "is 0, and so is maxSurge: raise one")?;
        }
        Ok(())
    }

    fn budget(&self) -> Validity {
        let (least, most) = (self.at("minAvailable"), self.at("maxUnavailable"));
        least.amount(100).and(most.amount(100))?;
        most.require(
            !least.is_set() || !most.is_set(),
            "is set, and so is minAvailable: keep one",
        )?;
        self.at("unhealthyPodEvictionPolicy").one_of(&["IfHealthyBudget", "AlwaysAllow"])?;
        self.at("selector").selector()
    }

    fn autoscaler(&self) -> Validity {
        let (least, most) = (self.at("minReplicas"), self.at("maxReplicas"));
        most.require(most.is_set(), "is missing: add it")?;
        least.at_least(0).and(most.at_least(least.value.as_i64().unwrap_or(1).max(1)))
    }
}

/// Refuses a kind that no release serves in this group.
pub fn validate_type(api_version: &str, kind: &str) -> Validity {
    let group = api_version.split_once('/').map_or("", |(group, _)| group);
    let of_group = PLAIN_GROUPS.iter().find(|(name, _)| *name == group).map(|(_, kinds)| *kinds);
    // Other plain groups, such as `skaffold`, are those of tools.
    let is_of_kubernetes = !group.contains('.') || group.ends_with(".k8s.io");
    let is_misplaced = Kind::of("", kind).is_some() && Kind::of(api_version, kind).is_none();
    let is_known = of_group.is_some() || (is_of_kubernetes && is_misplaced);
    if !is_known || of_group.is_some_and(|kinds| kinds.contains(&kind)) {
        return Ok(());
    }
    Err(match Kind::of("", kind) {
        Some(known) => {
            let why = format!("is not that of a {kind}: write {}", known.api_version());
            InvalidField::new(&"apiVersion".into(), &why)
        }
        None => {
            let advice = did_you_mean(kind, of_group.unwrap_or_default().iter().copied());
            let why = format!(
                "is misspelled{advice}, or {api_version} is not its apiVersion: correct it"
            );
            InvalidField::new(&"kind".into(), &why)
        }
    })
}

/// `kind` is `None` for one that a check does not read.
pub fn validate(kind: Option<Kind>, object: &Value) -> Validity {
    let object = WrittenField { path: FieldPath::default(), value: object };
    let (name, namespace) = (object.at("metadata.name"), object.at("metadata.namespace"));
    let rule = "is no valid name: use lower-case letters, digits and `-`";
    let is_home = namespace.text().is_empty() || is_name(namespace.text(), "-", MAX_LABEL);
    namespace.require(is_home || kind.is_some_and(|kind| !kind.is_namespaced()), rule)?;
    let Some(kind) = kind else { return Ok(()) };
    let is_generated = !name.is_set() && object.at("metadata.generateName").is_set();
    // The name of a PDB need only be a segment of a path.
    let is_valid = match kind {
        Kind::PodDisruptionBudget => name.is_set() && !name.text().contains(['/', '%', '$', '{']),
        _ => is_name(name.text(), "-.", MAX_NAME),
    };
    name.require(is_valid || is_generated, rule)?;
    object.at("metadata.labels").labels()?;
    let spec = object.at("spec");
    match kind {
        Kind::Pod => spec.pod_spec(),
        Kind::PodDisruptionBudget => spec.budget(),
        Kind::HorizontalPodAutoscaler => spec.autoscaler(),
        Kind::ResourceQuota => spec.at("hard").quantities(),
        Kind::Service => spec.at("selector").labels(),
        Kind::Deployment
        | Kind::StatefulSet
        | Kind::DaemonSet
        | Kind::ReplicaSet
        | Kind::ReplicationController => spec.workload(kind),
        _ => Ok(()),
    }
}
