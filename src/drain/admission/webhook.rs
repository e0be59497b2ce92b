//! Admission webhooks that fail closed, and so need a pod behind them.

use crate::{
    cluster::{Cluster, Template, WebhookId},
    objects::{Kind, Labels, Reference, Text, Webhook, find, selector::has_all},
};

/// An operation, and a subresource of pods.
type Request = (&'static str, &'static str);
pub const CREATION: Request = ("CREATE", "");
pub const EVICTION: Request = ("CREATE", "eviction");
pub const DELETION: Request = ("DELETE", "");

pub struct Gate<'a> {
    pub id: WebhookId,
    webhook: &'a Webhook,
    service: &'a Reference,
    /// `None` where there is no such Service, or Services were not read.
    backends: Option<&'a Labels>,
    /// It may not be called, or may have pods that the snapshot does not show.
    pub is_uncertain: bool,
}

/// Leaves out webhooks that are served from outside the cluster, which a drain cannot stop.
pub fn gates<'a>(cluster: &Cluster<'a>) -> Vec<Gate<'a>> {
    let all = cluster.webhook_ids().map(|id| (id, cluster.webhook(id).1));
    all.filter(|(_, webhook)| webhook.failure_policy != "Ignore")
        .filter_map(|(id, webhook)| {
            let service = webhook.client_config.service.as_ref()?;
            let backends = find(&cluster.objects.services, &service.namespace, &service.name)
                .map(|s| &s.spec.selector);
            let is_uncertain = !webhook.match_conditions.is_empty()
                || (backends.is_none() && !cluster.has_all(Kind::Service));
            let gate = Gate { id, webhook, service, backends, is_uncertain };
            let matters =
                [CREATION, EVICTION, DELETION].into_iter().any(|request| gate.intercepts(request));
            (matters && !backends.is_some_and(Labels::is_empty)).then_some(gate)
        })
        .collect()
}

impl Gate<'_> {
    fn intercepts(&self, (operation, subresource): Request) -> bool {
        let lists = |words: &[Text], word: &str| {
            words.iter().any(|listed| *listed == word || *listed == "*")
        };
        let is_pods = |pattern: &Text| {
            let (resource, sub) = pattern.split_once('/').unwrap_or((pattern, ""));
            ["pods", "*"].contains(&resource) && [subresource, "*"].contains(&sub)
        };
        self.webhook.rules.iter().any(|rule| {
            rule.scope != "Cluster"
                && lists(&rule.api_groups, "")
                && lists(&rule.operations, operation)
                && rule.resources.iter().any(is_pods)
        })
    }

    pub fn guards(&self, request: Request, cluster: &Cluster<'_>, template: &Template<'_>) -> bool {
        // The object selector sees an Eviction, which has no labels.
        let none = Labels::default();
        self.intercepts(request)
            && self.webhook.object_selector.matches(if request == EVICTION {
                &none
            } else {
                template.labels()
            })
            && cluster.namespace_matches(template.namespace(), &self.webhook.namespace_selector)
    }

    pub fn is_served_by(&self, template: &Template<'_>) -> bool {
        self.service.namespace == template.namespace()
            && self.backends.is_some_and(|b| has_all(template.labels(), b))
    }
}
