//! What kubespray's `upgrade-cluster.yml` does with an inventory.

#[cfg(test)]
mod tests;
mod variable;

use std::collections::HashSet;

use anyhow::{Result, bail, ensure};

use super::{
    Hosts,
    inventory::{Inventory, Scope, VAULT_HEADER, Value},
};
use crate::{
    duration::LONGEST,
    objects::Amount,
    scenario::options::{AtTimeout, DrainOptions, Fallback},
};
use variable::{Variable, is_jinja};

/// Groups that kubespray fills from others before it starts.
const DERIVED_GROUPS: [(&str, &[&str]); 4] = [
    ("kube_control_plane", &["kube-master"]),
    ("kube_node", &["kube-node"]),
    ("calico_rr", &["calico-rr"]),
    ("k8s_cluster", &["k8s-cluster", "kube_control_plane", "kube_node", "calico_rr"]),
];
const IGNORE_VAULT: &str = "drain_preflight_ignore_vault";

struct Host {
    name: String,
    scope: Scope,
    is_drained: bool,
}

pub fn apply(mut inventory: Inventory, options: &mut DrainOptions) -> Result<Hosts> {
    for (group, sources) in DERIVED_GROUPS {
        inventory.groups.group_by(group, sources);
    }
    let mut seen = HashSet::new();
    let mut hosts_of = |groups: &[&str]| -> Result<Vec<Host>> {
        let mut names: Vec<_> =
            groups.iter().flat_map(|it| inventory.groups.hosts_of(it)).collect();
        names.retain(|name| seen.insert(name.clone()));
        names.into_iter().map(|name| Host::read(name, &mut inventory)).collect()
    };
    let control_plane = hosts_of(&["kube_control_plane"])?;
    let workers = hosts_of(&["kube_node", "calico_rr"])?;
    ensure!(!seen.is_empty(), "it has no hosts in the groups kube_control_plane and kube_node");

    let drained: Vec<_> = control_plane.iter().chain(&workers).filter(|it| it.is_drained).collect();
    ensure!(!drained.is_empty(), "`drain_nodes` is false for every host, so nothing is drained");
    apply_variables(&drained, options)?;
    let serial = serial(&inventory.play_scope(), &workers)?;
    let serial = serial.unwrap_or(options.procedure.max_unavailable);
    options.procedure.max_unavailable = Amount::Count(batch_size(serial, &workers)?);

    let node_names = |hosts: &[Host]| -> Result<Vec<String>> {
        hosts.iter().filter(|host| host.is_drained).map(Host::node_name).collect()
    };
    let names = control_plane
        .iter()
        .chain(&workers)
        .map(|host| (host.name.clone(), host.node_name().unwrap_or_default()));
    Ok(Hosts {
        control_plane: node_names(&control_plane)?,
        workers: node_names(&workers)?,
        names: names.collect(),
        inventory: String::new(),
    })
}

impl Host {
    fn read(name: String, inventory: &mut Inventory) -> Result<Self> {
        let scope = inventory.host_scope(&name)?;
        let switch = |name| Variable::find(&scope, name).map(Variable::switch).transpose();
        if let Some(file) = scope.encrypted_files.first() {
            ensure!(
                switch(IGNORE_VAULT)? == Some(true),
                "{} is encrypted and may set drain variables: pass those with -e, if there are \
                 any, and add -e {IGNORE_VAULT}=true",
                file.display()
            );
        }
        let is_drained = switch("drain_nodes")?.unwrap_or(true);
        Ok(Self { name, scope, is_drained })
    }

    fn node_name(&self) -> Result<String> {
        let Some((value, origin)) = self.scope.get("kube_override_hostname") else {
            return Ok(self.name.clone());
        };
        let short_name = self.name.split('.').next().unwrap_or_default();
        let name = match value {
            Value::Text(text) => text
                .replace(char::is_whitespace, "")
                .replace("{{inventory_hostname}}", &self.name)
                .replace("{{inventory_hostname_short}}", short_name),
            _ => String::new(),
        };
        ensure!(
            !name.is_empty() && !is_jinja(&name) && !name.starts_with(VAULT_HEADER),
            "`kube_override_hostname` in {origin} is not a plain name: if nodes are named as their \
             hosts, pass -e 'kube_override_hostname={{{{inventory_hostname}}}}'; if not, set it \
             in host_vars/{}.yml",
            self.name.escape_debug()
        );
        Ok(name)
    }
}

/// The one value that all these hosts have for a variable.
fn shared<'a, T: PartialEq + Clone>(
    hosts: &[&'a Host],
    name: &'a str,
    default: T,
    read: impl Fn(Variable<'a>) -> Result<T>,
) -> Result<T> {
    let mut first = None;
    for host in hosts {
        let variable = Variable::find(&host.scope, name);
        let value = variable.map(&read).transpose()?.unwrap_or_else(|| default.clone());
        let place = (host.name.escape_debug(), variable.map_or("the default", |it| it.origin));
        match &first {
            None => first = Some((value, place)),
            Some((expected, (other, other_origin))) => ensure!(
                value == *expected,
                "`{name}` differs between {other} ({other_origin}) and {} ({}), and one check \
                 assumes one drain: pass -e {name}=VALUE, once for each value",
                place.0,
                place.1
            ),
        }
    }
    Ok(first.map_or(default, |(value, _)| value))
}

fn apply_variables(hosts: &[&Host], options: &mut DrainOptions) -> Result<()> {
    let switch = |name, default| shared(hosts, name, default, Variable::switch);
    let timeout = |name, default| shared(hosts, name, default, Variable::timeout);
    let count = |name, default| shared(hosts, name, default, |it| Ok(it.number("3")?.max(0)));
    let grace = |name, default| {
        shared(hosts, name, default, |it| Ok(Some(it.number("300")?).filter(|it| *it >= 0)))
    };
    let DrainOptions { flags, procedure, .. } = options;

    // The fallback has the same defaults as the first drain, but for its retries.
    if switch("drain_fallback_enabled", false)? {
        let retries = count("drain_fallback_retries", 0)?;
        let delay = count("drain_fallback_retry_delay_seconds", procedure.retry_delay)?;
        let attempts =
            timeout("drain_fallback_timeout", flags.timeout)?.saturating_mul(retries + 1);
        procedure.fallback = Some(Fallback {
            timeout: attempts.saturating_add(retries * delay).min(LONGEST),
            grace_period: grace("drain_fallback_grace_period", flags.grace_period)?,
        });
    }
    flags.timeout = timeout("drain_timeout", flags.timeout)?;
    flags.grace_period = grace("drain_grace_period", flags.grace_period)?;
    flags.pod_selector = shared(hosts, "drain_pod_selector", String::new(), Variable::selector)?;
    procedure.retries = count("drain_retries", procedure.retries)?;
    procedure.retry_delay = count("drain_retry_delay_seconds", procedure.retry_delay)?;
    if switch("upgrade_node_always_cordon", false)? {
        procedure.skips.clear();
    }
    if !switch("upgrade_node_fail_if_drain_fails", true)? {
        procedure.at_timeout = AtTimeout::Force;
    }
    Ok(())
}

fn serial(play: &Scope, workers: &[Host]) -> Result<Option<Amount>> {
    let Some(serial) = Variable::find(play, "serial") else {
        if let Some((_, origin)) = workers.iter().find_map(|host| host.scope.get("serial")) {
            bail!(
                "`serial` in {origin} has no effect, as Ansible takes it from -e only: pass -e \
                 serial=N both here and to ansible-playbook, or -e serial=20% here to check \
                 kubespray's default"
            );
        }
        return Ok(None);
    };
    let value = match serial.value {
        Value::List(sizes) => match sizes.as_slice() {
            [first, rest @ ..] if rest.iter().all(|size| size == first) => first,
            _ => return Err(serial.error("gives batches of different sizes", "2")),
        },
        value => value,
    };
    let amount = Variable { value, ..serial }.text("2")?.parse();
    amount.map(Some).map_err(|_| serial.error("is neither a number nor a percentage", "2"))
}

fn batch_size(serial: Amount, workers: &[Host]) -> Result<i64> {
    let size = match serial {
        Amount::Count(0) => workers.len(),
        Amount::Count(count) => usize::try_from(count)?,
        // In floating point, as Ansible does it: 29% of 100 is 28.
        Amount::Percent(share) => (share as f64 / 100.0 * workers.len() as f64) as usize,
    };
    let size = size.min(workers.len()).max(1);
    let drained_in = |batch: &[Host]| batch.iter().filter(|host| host.is_drained).count();
    let sizes: Vec<_> = workers.chunks(size).map(drained_in).filter(|it| *it > 0).collect();
    let largest = sizes.iter().copied().max().unwrap_or(1);
    ensure!(
        sizes.iter().rev().skip(1).all(|it| *it == largest),
        "hosts with `drain_nodes: false` leave batches of different sizes: pass -e serial=1, or \
         -e '{{\"drain_nodes\": true}}' to check them as if they were drained"
    );
    Ok(i64::try_from(largest)?)
}
