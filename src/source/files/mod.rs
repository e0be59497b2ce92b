//! Reads saved clusters: files, folders, archives and standard input.

mod coverage;
mod dump;
mod layout;
mod members;
mod meter;
mod unpack;

use std::path::Path;

use anyhow::{Context, Result};

use super::{Kind, Wanted, gaps, objects::Objects, parse::Parser};

pub enum Source<'a> {
    Path(&'a Path),
    Stdin,
    Embedded(&'a [u8]),
}

/// Reads all sources as one cluster. Fails if an essential kind is missing and not `allowed` to be.
pub fn read(sources: &[Source], wanted: &Wanted, allowed: &[Kind]) -> Result<Objects> {
    let parser = Parser::new(wanted);
    let mut dumps = Vec::new();
    for source in sources {
        dumps.extend(unpack::read(&parser, source).with_context(|| match source {
            Source::Path(path) => format!("cannot read {}", path.display()),
            Source::Stdin => "cannot read standard input".to_owned(),
            Source::Embedded(_) => "cannot read the built-in snapshot".to_owned(),
        })?);
    }
    let objects = coverage::join(dumps, wanted);
    gaps::refuse_unless_allowed(&objects.origin.gaps, allowed)?;
    Ok(objects)
}
