//! One renderer for each format, over a finished check. Nothing is decided here.

pub mod json;
mod junit;
mod markdown;
mod prometheus;
mod script;
pub mod terminal;
mod timeline;
mod verification;
mod wording;
mod wrap;

use crate::check::Report;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Table,
    Markdown,
    Json,
    Junit,
    Script,
    Prometheus,
}

impl Report {
    pub fn render(&self, format: Format, style: terminal::Style) -> anyhow::Result<String> {
        Ok(match format {
            Format::Table => terminal::render(self, style),
            Format::Markdown => markdown::render(self),
            Format::Json => json::render(self)?,
            Format::Junit => junit::render(self)?,
            Format::Script => script::render(self),
            Format::Prometheus => prometheus::render(self),
        })
    }
}
