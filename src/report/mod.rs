//! One renderer for each format, over a view. Nothing is decided here.

pub mod fleet;
pub mod github;
mod html;
pub mod json;
mod junit;
mod markdown;
mod page;
mod prometheus;
mod sarif;
mod script;
mod terminal;
pub mod verification;
pub mod watch;
mod wrap;

pub use page::{Style, table};

use crate::view::View;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Format {
    Table,
    Markdown,
    Html,
    Json,
    Junit,
    Sarif,
    Github,
    Script,
    Prometheus,
}

pub fn render(view: &View<'_>, format: Format, style: Style) -> anyhow::Result<String> {
    Ok(match format {
        Format::Table => terminal::render(view, style),
        Format::Markdown => markdown::render(view),
        Format::Html => html::render(view)?,
        Format::Json => json::text(&json::JsonReport::new(view, view.result))?,
        Format::Junit => junit::render(view)?,
        Format::Sarif => sarif::render(view)?,
        Format::Github => github::render(view),
        Format::Script => script::render(view),
        Format::Prometheus => prometheus::render(view),
    })
}
