//! The check, through the binary.

mod commands;
mod config;
mod formats;
mod published;
mod recordings;
mod rules;
mod situations;
mod support;
mod upgrades;
