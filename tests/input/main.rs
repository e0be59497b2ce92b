//! The input layer, seen through `drain-preflight snapshot`.

mod access;
mod bundles;
mod custom;
mod damage;
mod formats;
mod gaps;
mod gate;
#[cfg(unix)]
mod limits;
mod live;
mod mock;
#[cfg(unix)]
mod output;
#[cfg(unix)]
mod plugin;
mod references;
mod refusals;
mod saved;
mod support;
mod upgrade_inputs;
