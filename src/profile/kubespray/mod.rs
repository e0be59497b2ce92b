//! What kubespray's `upgrade-cluster.yml` does with an inventory.

#[cfg(test)]
mod tests;

use std::collections::HashSet;

use anyhow::{Result, bail, ensure};

use super::Hosts;
use super::inventory::{HostVariables, Inventory, Value, Variable, shared};
use crate::duration::{self, LONGEST};
use crate::objects::Amount;
use crate::scenario::options::{AtTimeout, DrainOptions, Fallback, Seconds};

/// Groups that kubespray fills from others before it starts.
const DERIVED_GROUPS: [(&str, &[&str]); 4] = [
    ("kube_control_plane", &["kube-master"]),
    ("kube_node", &["kube-node"]),
    ("calico_rr", &["calico-rr"]),
    ("k8s_cluster", &["k8s-cluster", "kube_control_plane", "kube_node", "calico_rr"]),
];

struct KubesprayHost {
    name: String,
    scope: HostVariables,
    is_drained: bool,
}

pub fn apply(inventory: &mut Inventory, options: &mut DrainOptions) -> Result<Hosts> {
    for (group, sources) in DERIVED_GROUPS {
        inventory.groups.group_by(group, sources);
    }
    let mut seen = HashSet::new();
    let mut hosts_of = |groups: &[&str]| -> Result<Vec<KubesprayHost>> {
        let mut names: Vec<_> =
            groups.iter().flat_map(|it| inventory.groups.hosts_of(it)).collect();
        names.retain(|name| seen.insert(name.clone()));
        names.into_iter().map(|name| KubesprayHost::read(name, inventory)).collect()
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

    let node_names = |hosts: &[KubesprayHost]| -> Result<Vec<String>> {
        hosts.iter().filter(|host| host.is_drained).map(KubesprayHost::node_name).collect()
    };
    let names = control_plane
        .iter()
        .chain(&workers)
        .map(|host| (host.name.clone(), host.node_name().unwrap_or_default()));
    let etcd = inventory.groups.hosts_of("etcd");
    Ok(Hosts {
        has_etcd_on_workers: workers.iter().any(|host| etcd.contains(&host.name)),
        etcd_only: etcd.into_iter().filter(|name| !seen.contains(name)).collect(),
        control_plane: node_names(&control_plane)?,
        workers: node_names(&workers)?,
        names: names.collect(),
        ..Hosts::default()
    })
}

impl KubesprayHost {
    fn read(name: String, inventory: &mut Inventory) -> Result<Self> {
        let scope = inventory.host_scope(&name)?;
        let is_drained = Variable::find(&scope, "drain_nodes")
            .map(Variable::switch)
            .transpose()?
            .unwrap_or(true);
        Ok(Self { name, scope, is_drained })
    }

    fn node_name(&self) -> Result<String> {
        self.scope.node_name(&self.name, "kube_override_hostname")
    }
}

fn timeout_of(variable: Variable<'_>) -> Result<Seconds> {
    let text = variable.text("600s")?;
    let seconds = duration::parse(text).map_err(|_| variable.error("is no duration", "600s"))?;
    // kubespray strips the `s`, takes what is then no number as 0, and adds 120 for `async`.
    let is_in_seconds = text.strip_suffix('s').is_some_and(|it| it.parse::<f64>().is_ok());
    let problem = "makes kubespray v2.31 and later kill the drain after 120s";
    match seconds {
        0 => Err(variable.error(problem, "600s")),
        121.. if !is_in_seconds => Err(variable.error(problem, &format!("{seconds}s"))),
        _ => Ok(seconds),
    }
}

fn apply_variables(hosts: &[&KubesprayHost], options: &mut DrainOptions) -> Result<()> {
    let hosts = &hosts.iter().map(|host| (host.name.as_str(), &host.scope)).collect::<Vec<_>>();
    let switch = |name, default| shared(hosts, name, default, Variable::switch);
    let timeout = |name, default| shared(hosts, name, default, timeout_of);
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
    flags.pod_selector =
        shared(hosts, "drain_pod_selector", String::new(), |it| it.text_or_empty("app=web"))?;
    procedure.retries = count("drain_retries", procedure.retries)?;
    procedure.retry_delay = count("drain_retry_delay_seconds", procedure.retry_delay)?;
    // A prompt takes the place of the pause before a cordon, and passes at once without a terminal.
    if !switch("upgrade_node_confirm", false)? {
        procedure.pause = count("upgrade_node_pause_seconds", 0)?.min(LONGEST);
    }
    if switch("upgrade_node_always_cordon", false)? {
        procedure.skips.clear();
    }
    if !switch("upgrade_node_fail_if_drain_fails", true)? {
        procedure.at_timeout = AtTimeout::Force;
    }
    Ok(())
}

fn serial(play: &HostVariables, workers: &[KubesprayHost]) -> Result<Option<Amount>> {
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

fn batch_size(serial: Amount, workers: &[KubesprayHost]) -> Result<i64> {
    let size = match serial {
        Amount::Count(0) => workers.len(),
        Amount::Count(count) => usize::try_from(count)?,
        // In floating point, as Ansible does it: 29% of 100 is 28.
        Amount::Percent(share) => (share as f64 / 100.0 * workers.len() as f64) as usize,
    };
    let size = size.min(workers.len()).max(1);
    let drained_in = |batch: &[KubesprayHost]| batch.iter().filter(|host| host.is_drained).count();
    let sizes: Vec<_> = workers.chunks(size).map(drained_in).filter(|it| *it > 0).collect();
    let largest = sizes.iter().copied().max().unwrap_or(1);
    ensure!(
        sizes.iter().rev().skip(1).all(|it| *it == largest),
        "hosts with `drain_nodes: false` leave batches of different sizes: pass -e serial=1, or \
         -e '{{\"drain_nodes\": true}}' to check them as if they were drained"
    );
    Ok(i64::try_from(largest)?)
}
