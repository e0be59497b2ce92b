//! `drain-preflight schema`: the JSON schemas, made from the types that are read and written.

use anyhow::Result;
use schemars::generate::SchemaSettings;
use schemars::schema_for;

use super::config::Config;
use crate::fleet::FleetFile;
use crate::report::json::{JsonFleet, JsonReport};
use crate::scenario::measured;
use crate::{plan, profile, rules};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Of {
    Config,
    Fleet,
    FleetReport,
    Measured,
    Profile,
    Report,
    Rule,
}

pub fn text(of: Of) -> Result<String> {
    let as_written = || SchemaSettings::default().for_serialize().into_generator();
    let schema = match of {
        Of::Config => schema_for!(Config).to_value(),
        Of::Measured => schema_for!(measured::File).to_value(),
        Of::Fleet => schema_for!(FleetFile).to_value(),
        Of::FleetReport => as_written().into_root_schema_for::<JsonFleet<'_>>().to_value(),
        Of::Profile => profile::schema(),
        Of::Report => as_written().into_root_schema_for::<JsonReport<'_>>().to_value(),
        Of::Rule => rules::file::schema(&plan::actions()),
    };
    Ok(serde_json::to_string_pretty(&schema)? + "\n")
}
