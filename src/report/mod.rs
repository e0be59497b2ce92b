//! One renderer for each format, over a finished check. Nothing is decided here.

mod answers;
mod assumed;
mod batches;
mod headline;
mod html;
mod impact;
pub mod json;
mod junit;
#[cfg(test)]
mod laws;
mod markdown;
mod outline;
mod page;
mod prometheus;
mod resume;
mod runbook;
mod sarif;
mod script;
mod section;
mod terminal;
pub mod unrestored;
mod verification;
pub mod watch;
mod what_if;
mod window;
mod wording;
mod wrap;

pub use page::{Style, table};

use crate::check::Report;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Table,
    Markdown,
    Html,
    Json,
    Junit,
    Sarif,
    Script,
    Prometheus,
}

impl Report {
    pub fn render(&self, format: Format, style: Style) -> anyhow::Result<String> {
        Ok(match format {
            Format::Table => terminal::render(self, style),
            Format::Markdown => markdown::render(self),
            Format::Html => html::render(self)?,
            Format::Json => json::render(self)?,
            Format::Junit => junit::render(self)?,
            Format::Sarif => sarif::render(self)?,
            Format::Script => script::render(self),
            Format::Prometheus => prometheus::render(self),
        })
    }
}
