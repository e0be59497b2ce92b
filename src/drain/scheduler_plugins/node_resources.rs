//! Room on a node: CPU, memory, pod count, extended resources and attachable volumes.
//! Upstream: plugins/noderesources/fit.go, fitsRequest.

use rustc_hash::FxHashMap;

use super::volume_limits;
use super::volume_limits::{Limits, Resource};
use crate::cluster::{Cluster, NodeId, Template, amount};

pub const CPU: usize = 0;
pub const MEMORY: usize = 1;
const PODS: usize = 2;
/// The first columns, which nearly every pod asks for.
pub const COMMON: usize = 3;

/// Column and amount, without zeros.
pub type Demand = Vec<(usize, i128)>;

/// Gives each resource that some pod asks for a column.
pub struct Columns<'a> {
    pub resources: Vec<Resource<'a>>,
    numbers: FxHashMap<Resource<'a>, usize>,
}

impl<'a> Columns<'a> {
    pub fn new() -> Self {
        let resources = ["cpu", "memory", "pods"].map(Resource::Named).to_vec();
        Self { numbers: resources.iter().copied().zip(0..).collect(), resources }
    }

    fn number(&mut self, resource: Resource<'a>) -> usize {
        *self.numbers.entry(resource).or_insert_with(|| {
            self.resources.push(resource);
            self.resources.len() - 1
        })
    }

    pub fn shared_volumes(
        &mut self,
        cluster: &Cluster<'a>,
        template: &Template<'a>,
    ) -> Vec<(usize, &'a str)> {
        let shared =
            volume_limits::bound(template).filter(|(_, name)| cluster.sharers.contains_key(name));
        shared
            .map(|(driver, name)| (self.number(Resource::VolumesOfDriver(driver)), name))
            .collect()
    }

    pub fn demand(&mut self, cluster: &Cluster<'a>, template: &Template<'a>) -> Demand {
        let requests =
            template.requests.iter().map(|(name, amount)| (Resource::Named(name), amount));
        let volumes = volume_limits::demands(cluster, template).map(|resource| (resource, 1));
        let mut demand = vec![(PODS, 1)];
        for (resource, amount) in requests.chain(volumes).filter(|(_, amount)| *amount > 0) {
            let column = self.number(resource);
            match demand.iter_mut().find(|(known, _)| *known == column) {
                Some((_, total)) => *total += amount,
                None => demand.push((column, amount)),
            }
        }
        demand
    }
}

#[derive(Clone)]
pub struct Room {
    columns: usize,
    /// Node after node.
    cells: Vec<i128>,
}

impl Room {
    pub fn allocatable<'a>(cluster: &Cluster<'a>, columns: &Columns<'_>) -> Self {
        let volumes = &Limits::new(cluster);
        let cells = cluster.nodes.iter().flat_map(|node| {
            let column = move |resource: &Resource<'_>| match *resource {
                Resource::Named(name) => {
                    node.object.status.allocatable.get(name).map_or(0, |q| amount(name, q))
                }
                Resource::VolumesOfDriver(name) => {
                    volumes.attachable(node, name).unwrap_or(i64::MAX).into()
                }
                Resource::SpareVolumes(class, claim) => volumes.spare(node, class, claim) as i128,
            };
            columns.resources.iter().map(column)
        });
        Self { columns: columns.resources.len(), cells: cells.collect() }
    }

    pub fn of(&self, node: NodeId) -> &[i128] {
        &self.cells[node.index() * self.columns..][..self.columns]
    }

    pub fn take(&mut self, node: NodeId, demand: &[(usize, i128)], times: i32) {
        for &(column, amount) in demand {
            self.cells[node.index() * self.columns + column] -= amount * i128::from(times);
        }
    }
}

/// What the demand asks of each common column. Any room will do in one that it leaves out.
pub fn common_demand(demand: &Demand) -> [i128; COMMON] {
    let mut amounts = [i128::MIN; COMMON];
    for &(column, amount) in demand.iter().filter(|(column, _)| *column < COMMON) {
        amounts[column] = amount;
    }
    amounts
}

/// The first column in which `room` is too small. Columns that it leaves out are not judged.
pub fn shortage(demand: &Demand, room: &[i128]) -> Option<usize> {
    demand
        .iter()
        .find(|(column, amount)| room.get(*column).is_some_and(|free| free < amount))
        .map(|d| d.0)
}
