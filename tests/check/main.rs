//! The check, through the binary.

mod admission;
mod autoscalers;
mod cluster;
mod commands;
mod config;
mod expectations;
mod formats;
mod gaps;
mod harm;
mod identity;
mod layout;
mod operators;
mod published;
mod recordings;
mod releases;
mod rules;
mod search;
mod situations;
mod startup;
mod support;
mod tool_runs;
mod tools;
mod upgrades;
mod widths;
