//! Parses one item as its kind, and keeps what a check uses.

use std::fmt;
use std::sync::{Arc, MutexGuard, PoisonError};

use anyhow::{Result, bail, ensure};
use serde::Deserializer;
use serde::de::{IgnoredAny, MapAccess, Visitor};
use serde_json::{Map, Value};

use super::fault::{explain, explain_item, from_json};
use super::project::project;
use super::replica::PreviousPod;
use super::share::Shared;
use super::{
    ParsedPart, Parser, api_use, arguments, component_settings, field_ownership, helm_release,
    unused_template,
};
use crate::objects::*;

#[derive(Clone, Default)]
pub struct ItemType {
    pub api_version: Text,
    pub kind: Text,
}

impl From<Kind> for ItemType {
    fn from(kind: Kind) -> Self {
        Self { api_version: kind.api_version().into(), kind: kind.name().into() }
    }
}

impl ItemType {
    pub fn built_in(&self) -> Option<Kind> {
        Kind::of(&self.api_version, &self.kind)
    }

    /// The item's own type, or else its list's. It reads no further into the item than it must.
    pub fn of(line: usize, text: &str, listed: Option<&Self>) -> Result<Option<Self>> {
        let mut probe =
            TypeSniffer { found: Self::default(), is_done: false, is_listed: listed.is_some() };
        if text.starts_with('{') {
            // Stopping early is an error to the JSON parser, which then misses its closing bracket.
            let outcome = serde_json::Deserializer::from_str(text).deserialize_map(&mut probe);
            outcome.or_else(|why| if probe.is_done { Ok(()) } else { Err(explain(line, &why)) })?;
        }
        let mut found = probe.found;
        if let Some(listed) =
            listed.filter(|listed| found.kind.is_empty() || found.kind == listed.kind)
        {
            found.kind = listed.kind.clone();
            if found.api_version.is_empty() {
                found.api_version = listed.api_version.clone();
            }
        }
        Ok((!found.kind.is_empty()).then_some(found))
    }
}

struct TypeSniffer {
    found: ItemType,
    is_listed: bool,
    is_done: bool,
}

impl<'de> Visitor<'de> for &mut TypeSniffer {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while !self.is_done
            && let Some(key) = map.next_key::<Text>()?
        {
            match key.as_str() {
                "apiVersion" => self.found.api_version = map.next_value()?,
                "kind" => self.found.kind = map.next_value()?,
                _ if self.is_listed => self.is_done = true,
                _ => _ = map.next_value::<IgnoredAny>()?,
            }
            self.is_done |= !self.found.kind.is_empty() && !self.found.api_version.is_empty();
        }
        Ok(())
    }
}

pub fn keep(
    parser: &Parser,
    found: &ItemType,
    line: usize,
    text: &str,
    part: &mut ParsedPart,
) -> Result<()> {
    if parser.takes_manifests {
        let ItemType { api_version, kind } = found.clone();
        part.written.push(super::ManifestItem { line, api_version, kind, json: text.into() });
        return parser.tally.add(1, 0);
    }
    if parser.wanted.for_target {
        let before = part.objects.api_uses.len();
        part.objects.api_uses.extend(api_use::find(&found.kind, text));
        parser.tally.add(part.objects.api_uses.len() - before, 0)?;
    }
    let custom = parser.custom.iter().find(|(kind, _)| kind.is(&found.api_version, &found.kind));
    let built_in = found.built_in();
    if built_in.is_none() && custom.is_none() {
        return skip(found, line, text);
    }
    if let Some(kind) = built_in {
        let (newest, last_pod) = (&mut part.newest, &mut part.last_pod);
        let helm_releases = &mut part.objects.helm_releases;
        let mut reading = ItemParser { parser, kind, line, text, newest, last_pod, helm_releases };
        let item = reading.item(found)?;
        parser.tally.add(1, matches!(item, Item::Pod(_) | Item::Controller(_)).into())?;
        part.objects.push(item);
    }
    if let Some((_, mask)) = custom {
        let mut object = custom_object(found, mask, line, text)?;
        let reduce =
            |object: Value| serde_json::from_str(&project(mask, &object.to_string()).ok()?).ok();
        if parser.wanted.field_ownership
            && let Some(ownership) =
                field_ownership::read(text, &parser.wanted.retained.annotations, &reduce)
        {
            object.fields["metadata"][OWNERSHIP_FIELD] = serde_json::to_value(ownership)?;
        }
        part.objects.custom.push(object.into());
        // Its fields are a tree of maps, as large as a pod.
        parser.tally.add(1, 1)?;
    }
    Ok(())
}

fn custom_object(
    found: &ItemType,
    mask: &FieldMask,
    line: usize,
    text: &str,
) -> Result<CustomObject> {
    let kept = project(mask, text).map_err(|why| explain(line, &why))?;
    let mut fields: Map<String, Value> = from_json(line, &kept)?;
    // An item of a typed list names neither.
    fields.insert("apiVersion".into(), found.api_version.as_str().into());
    fields.insert("kind".into(), found.kind.as_str().into());
    let fields = Value::Object(fields);
    let [namespace, name] =
        ["namespace", "name"].map(|key| fields["metadata"][key].as_str().unwrap_or_default());
    ensure!(!name.is_empty(), "line {line}: a {} has no name", found.kind);
    let reference = ObjectRef::of_version(&found.api_version, &found.kind, namespace, name);
    Ok(CustomObject { reference, fields })
}

/// Other kinds are of no interest, unless they stand where wanted objects should have been.
fn skip(found: &ItemType, line: usize, text: &str) -> Result<()> {
    // Damage here could have swallowed the items that follow.
    from_json::<IgnoredAny>(line, text)?;
    let is_misspelled =
        !found.kind.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
            || found
                .kind
                .parse()
                .is_ok_and(|kind: Kind| Kind::of(&found.api_version, kind.name()).is_some());
    ensure!(
        !is_misspelled,
        "line {line}: an object's `kind` is misspelled: write it as kubectl does"
    );
    let listed = found.kind.strip_suffix("List");
    if listed.is_some_and(|kind| kind.is_empty() || Kind::of(&found.api_version, kind).is_some()) {
        bail!(
            "line {line}: a list lacks `items` or is inside another: give each list as it was saved"
        );
    }
    match (found.api_version.as_str(), found.kind.as_str()) {
        ("v1", "Status") => bail!("line {line} is an error from the API server: save it again"),
        ("meta.k8s.io/v1", "Table") => bail!("it is a table: run kubectl with `-o json`"),
        _ => Ok(()),
    }
}

struct ItemParser<'a> {
    parser: &'a Parser<'a>,
    kind: Kind,
    line: usize,
    text: &'a str,
    newest: &'a mut Time,
    last_pod: &'a mut Option<PreviousPod>,
    helm_releases: &'a mut Vec<HelmRelease>,
}

impl ItemParser<'_> {
    fn item(&mut self, found: &ItemType) -> Result<Item> {
        let precedent = self.last_pod.as_ref().filter(|_| self.kind == Kind::Pod);
        let replica = precedent.and_then(|last| last.replica(self.text));
        let programs = &self.parser.wanted.retained.programs;
        let shortened = unused_template::without_pod_spec(self.kind, self.text, programs);
        let text = replica.as_ref().map(|replica| &replica.rest).or(shortened.as_ref());
        let text = text.map_or(self.text, String::as_str);
        let mut json = serde_json::Deserializer::from_str(text);
        let parsed = Item::parse(self.kind, &mut json).and_then(|item| json.end().map(|()| item));
        let mut item = parsed.map_err(|why| explain_item(self.line, self.kind, self.text, &why))?;
        let is_replica = replica.is_some();
        let has_own_affinity = replica.as_ref().is_some_and(|replica| replica.has_own_affinity);
        let is_shared = match (&mut item, replica) {
            (Item::Pod(pod), Some(replica)) => replica.complete(pod),
            _ => false,
        };
        let metadata = item.metadata_mut();
        self.settle(metadata)?;
        if !is_shared || metadata.raw.is_some() {
            self.shared().metadata(metadata);
        }
        match &mut item {
            Item::Pod(pod) => {
                self.trim_pod_status(&mut pod.status);
                if !is_replica {
                    self.trim_pod_spec(&mut pod.spec);
                    *self.last_pod = PreviousPod::of(self.text, pod);
                } else if has_own_affinity {
                    self.shared().affinity(&mut pod.spec);
                }
            }
            Item::Controller(controller) => self.trim_controller(controller),
            Item::CronJob(cron_job) => {
                let PodTemplate { metadata, spec } = &mut cron_job.spec.job_template.spec.template;
                metadata.annotations.trim(&self.parser.wanted.retained.annotations);
                spec.trim();
            }
            Item::Node(node) => {
                self.note_conditions(&node.status.conditions);
                self.note(node.spec.taints.iter().map(|taint| taint.time_added));
            }
            Item::Budget(Budget { spec, status, .. }) => {
                self.note_conditions(status.as_ref().map_or(&[], |status| &status.conditions));
                if found.api_version == "policy/v1beta1" {
                    // There an empty selector matches no pod. In `policy/v1` it matches all.
                    spec.selector.take_if(|selector| selector.is_empty());
                }
            }
            Item::Service(service) => service.trim(),
            // The API server fills in another policy, which a manifest may leave out.
            Item::Autoscaler(Autoscaler { spec, .. })
                if spec.behavior.scale_down.select_policy != "Disabled" =>
            {
                spec.behavior = ScalingBehavior::default();
            }
            Item::Named(named) => self.trim_named(named),
            _ => {}
        }
        Ok(item)
    }

    fn shared(&self) -> MutexGuard<'_, Shared> {
        self.parser.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn settle(&mut self, metadata: &mut Metadata) -> Result<()> {
        let Self { line, kind, text, .. } = *self;
        ensure!(!metadata.name.is_empty(), "line {line}: a {} has no name", kind.name());
        if !kind.is_namespaced() {
            metadata.namespace = Text::default();
        } else if metadata.namespace.is_empty() {
            metadata.namespace = "default".into();
        }
        // A deletion timestamp is when the grace period will end.
        let grace = metadata.deletion_grace_period_seconds.unwrap_or(0).max(0);
        let deleted = metadata.deletion_timestamp.map(|end| Time(end.0.saturating_sub(grace)));
        self.note([metadata.creation_timestamp, deleted]);
        metadata.annotations.trim(&self.parser.wanted.retained.annotations);
        let masks = &self.parser.wanted.raw;
        let mask = match kind {
            Kind::Pod => masks.pod.as_ref(),
            Kind::Node => masks.node.as_ref(),
            Kind::PodDisruptionBudget => masks.budget.as_ref(),
            _ => None,
        };
        let raw = mask.map(|mask| project(mask, text)).transpose();
        metadata.raw = raw.map_err(|why| explain(line, &why))?.map(Arc::from);
        self.read_ownership(metadata);
        Ok(())
    }

    /// Of the objects that come from manifests.
    fn read_ownership(&self, metadata: &mut Metadata) {
        let Self { parser: Parser { wanted, .. }, kind, text, .. } = *self;
        let is_applied =
            wanted.field_ownership && kind.is_applied() && metadata.controller().is_none();
        let reduce = |object: Value| Item::parse(kind, object).ok()?.to_json().ok();
        if is_applied
            && let Some(found) = field_ownership::read(text, &wanted.retained.annotations, &reduce)
        {
            metadata.ownership = Some(found.into());
        }
    }

    fn trim_pod_status(&mut self, status: &mut PodStatus) {
        self.note([status.start_time]);
        self.note_conditions(&status.conditions);
        status.conditions.retain(|found| {
            ["Ready", "PodScheduled", "PodResizePending"].contains(&&*found.r#type)
        });
        for container in
            status.container_statuses.iter_mut().chain(&mut status.init_container_statuses)
        {
            if let Some(actual) = container.resources.take()
                && container.allocated_resources.is_empty()
            {
                container.allocated_resources = actual.requests;
            }
        }
        status.conditions = status.conditions.to_vec();
        status.container_statuses.shrink_to_fit();
        status.init_container_statuses.shrink_to_fit();
    }

    fn trim_pod_spec(&mut self, spec: &mut PodSpec) {
        spec.trim();
        arguments::keep_scale_target(spec, self.text);
        component_settings::keep_flags(spec, self.text);
        self.shared().pod_spec(spec);
    }

    fn trim_named(&mut self, named: &mut Named) {
        if self.parser.wanted.for_target && self.kind.is_confidential() {
            self.helm_releases.extend(helm_release::find(self.kind, &named.metadata, self.text));
        }
        if self.kind == Kind::ConfigMap
            && let Some(settings) = component_settings::of_config_map(&named.metadata, self.text)
        {
            named.settings = settings;
        }
        let annotations = named.metadata.annotations.clone();
        *named = std::mem::take(named).into_name();
        let wanted = &self.parser.wanted.retained.config_maps;
        if self.kind == Kind::ConfigMap
            && let Some(data) = arguments::data(&named.metadata.name, wanted, self.text)
        {
            (named.data, named.metadata.annotations) = (data, annotations);
        }
    }

    fn trim_controller(&self, controller: &mut Controller) {
        // A saved snapshot has them already, and no arguments.
        if controller.programs.is_empty()
            && matches!(self.kind, Kind::Deployment | Kind::DaemonSet | Kind::StatefulSet)
        {
            let wanted = &self.parser.wanted.retained.programs;
            controller.programs = arguments::programs(controller, wanted, self.text);
        }
        let Controller { metadata, spec, status, .. } = controller;
        spec.selector.take_if(|_| metadata.controller().is_some() || self.kind == Kind::Job);
        status.conditions.retain(|condition| {
            ["ReplicaFailure", "Complete", "Failed"].contains(&&*condition.r#type)
        });
        status.conditions.shrink_to_fit();
        let makes_pods = match self.kind {
            Kind::Deployment | Kind::DaemonSet => false,
            Kind::Job => status.conditions.is_empty(),
            _ => spec.replicas != Some(0),
        };
        spec.template.metadata.annotations.keep_own();
        let template = &mut spec.template.spec;
        if !makes_pods {
            *template = PodSpec { node_name: template.node_name.clone(), ..PodSpec::default() };
        }
        template.trim();
        self.shared().pod_spec(template);
    }

    fn note(&mut self, times: impl IntoIterator<Item = Option<Time>>) {
        *self.newest = times.into_iter().flatten().fold(*self.newest, Time::max);
    }

    fn note_conditions(&mut self, conditions: &[Condition]) {
        for condition in conditions {
            self.note([condition.last_transition_time, condition.last_heartbeat_time]);
        }
    }
}
