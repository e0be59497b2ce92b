//! A cause's identity: its kind, and the objects behind it. It holds no name of a replaceable pod,
//! so it is the same in the next check.

use std::fmt;

use itertools::Itertools;

use crate::{
    cluster::{Cluster, WebhookId},
    drain::{Behind, Culprit, Gatekeeper, Root},
    objects::{Gap, GapCertainty, Kind, ObjectRef, Text},
    rules::{Match, Topic},
};

/// Written like `replacement-refused:PodDisruptionBudget/shop/web:ResourceQuota/shop/team#pods`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FindingId {
    pub rule: String,
    /// The root first. Empty for the cluster as a whole.
    pub sources: Vec<Source>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    Object(ObjectRef),
    /// One webhook of a configuration, or one resource of a quota.
    Part(ObjectRef, Text),
    /// What a config file names, and the cluster lacks.
    Name(Text),
    Api {
        version: Text,
        kind: Text,
    },
    Gap {
        missing: Vec<Text>,
        certainty: GapCertainty,
    },
}

impl Source {
    pub fn object(&self) -> Option<&ObjectRef> {
        match self {
            Self::Object(object) | Self::Part(object, _) => Some(object),
            Self::Name(_) | Self::Api { .. } | Self::Gap { .. } => None,
        }
    }

    fn webhook(cluster: &Cluster<'_>, id: WebhookId) -> Self {
        let (found, webhook) = cluster.webhook(id);
        Self::Part(
            ObjectRef::of_version("", &found.kind, "", &found.metadata.name),
            webhook.name.clone(),
        )
    }

    fn root(cluster: &Cluster<'_>, root: Root) -> Option<Self> {
        Some(match root {
            Root::Workload(id) => Self::Object(cluster.workloads[id].reference()),
            Root::Budget(id) => Self::Object(cluster.budgets[id].reference()),
            Root::Node(id) => {
                Self::Object(ObjectRef::new(Kind::Node, "", cluster.nodes[id].name()))
            }
            Root::Webhook(id) => Self::webhook(cluster, id),
            Root::Search => return None,
        })
    }

    pub(super) fn behind(cluster: &Cluster<'_>, behind: &Behind) -> Self {
        let global = |kind, name| Self::Object(ObjectRef::new(kind, "", name));
        match behind {
            Behind::Workload(id) => Self::Object(cluster.workloads[*id].reference()),
            Behind::Gatekeeper(gatekeeper) => match gatekeeper {
                Gatekeeper::PriorityClass(name) => global(Kind::PriorityClass, name),
                Gatekeeper::PodSecurityOf(namespace) => global(Kind::Namespace, namespace),
                Gatekeeper::Object(object) => Self::Object(object.clone()),
                Gatekeeper::Quota(quota, resource) => Self::Part(quota.clone(), resource.clone()),
                Gatekeeper::Webhook(id) => Self::webhook(cluster, *id),
            },
        }
    }

    fn gap(gap: &Gap) -> Self {
        let kinds = gap.kinds.iter().map(|kind| kind.plural());
        let mut missing: Vec<Text> = kinds.chain(gap.resource.as_deref()).map(Text::from).collect();
        if missing.is_empty() {
            missing.push("metrics".into());
        }
        Self::Gap { missing, certainty: gap.certainty }
    }
}

impl FindingId {
    pub(super) fn new(found: &Match<'_>) -> Self {
        let (subject, cluster) = (found.subject, found.subject.cluster());
        let topic = match subject.topic {
            Topic::Root(root) => Source::root(cluster, root),
            Topic::Api(_) => (subject.api).map(|api| Source::Api {
                version: api.api_version.into(),
                kind: api.kind.as_str().into(),
            }),
            Topic::Settings(_) => subject.halt.and_then(|halt| match &halt.culprit {
                Culprit::Settings(object) => Some(Source::Object(object.clone())),
                _ => None,
            }),
            Topic::Gap(_) => subject.gap.map(Source::gap),
            Topic::Statement(_) => subject.statement().map(|own| match subject.workload() {
                Some(workload) => Source::Part(workload.reference(), own.fact.as_str().into()),
                None => Source::Name(own.value.as_str().into()),
            }),
            Topic::Cluster => None,
        };
        let behind = found.behind.map(|behind| Source::behind(cluster, behind));
        Self { rule: found.rule.id.clone(), sources: topic.into_iter().chain(behind).collect() }
    }

    /// The rule that a written id names. No rule's own id holds a colon.
    pub fn rule_of(written: &str) -> &str {
        written.split_once(':').map_or(written, |(rule, _)| rule)
    }
}

impl fmt::Display for FindingId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rule)?;
        self.sources.iter().try_for_each(|source| match source {
            Source::Object(object) => write!(f, ":{object}"),
            Source::Part(object, part) => write!(f, ":{object}#{part}"),
            Source::Name(name) => write!(f, ":{name}"),
            Source::Api { version, kind } => write!(f, ":{version}/{kind}"),
            Source::Gap { missing, certainty } => {
                write!(f, ":{}#{}", missing.iter().join(","), <&str>::from(certainty))
            }
        })
    }
}
