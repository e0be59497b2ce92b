//! Text for a terminal: folded lines, titles, commands and tables.

use comfy_table::{ColumnConstraint, ContentArrangement, Table, presets};
use owo_colors::OwoColorize;

use super::wrap;
use crate::check::ReportedGap;
use crate::text::sentence;
use crate::view::causes::Field;

const USUAL_WIDTH: usize = 100;
const NARROWEST: usize = 30;
/// The column in which a field's text starts.
const LABEL_WIDTH: usize = 14;

#[derive(Clone, Copy, Default)]
pub struct Style {
    /// Unknown in a pipe or a file. Commands then stay on one line each.
    pub width: Option<usize>,
    pub has_colour: bool,
}

pub struct Page {
    style: Style,
    text: String,
}

pub fn table(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>, style: Style) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_content_arrangement(ContentArrangement::Dynamic);
    table
        .set_width(u16::try_from(style.columns()).unwrap_or(u16::MAX))
        .set_header(header.iter().map(|title| title.to_uppercase()))
        .add_rows(rows);
    for column in table.column_iter_mut() {
        column.set_padding((0, 2));
    }
    // A name that is folded can be neither searched for nor copied.
    let is_short = |width: &u16| 2 * usize::from(*width) <= style.columns();
    if table.column_max_content_widths().first().is_some_and(is_short) {
        table.set_constraints([ColumnConstraint::ContentWidth]);
    }
    table.trim_fmt() + "\n"
}

impl Style {
    fn columns(self) -> usize {
        self.width.unwrap_or(USUAL_WIDTH).max(NARROWEST)
    }
}

impl Page {
    pub fn new(style: Style) -> Self {
        Self { style, text: String::new() }
    }

    pub fn finish(self) -> String {
        self.text
    }

    /// `lead` starts the first line, and the others are indented as far.
    pub fn line(&mut self, lead: &str, text: &str) {
        self.text += &wrap::prose(
            text,
            lead,
            &" ".repeat(lead.len().min(LABEL_WIDTH)),
            self.style.columns(),
        );
        self.text.push('\n');
    }

    pub fn title(&mut self, title: &str, colour: owo_colors::Style, text: &str) {
        let folded = wrap::prose(&format!("{title}  {text}"), "", "  ", self.style.columns());
        let painted = if self.style.has_colour {
            title.style(colour.bold()).to_string()
        } else {
            title.into()
        };
        self.text += &format!(
            "{}{}\n",
            if self.text.is_empty() { "" } else { "\n" },
            folded.trim_end().replacen(title, &painted, 1)
        );
    }

    pub fn command(&mut self, indent: &str, command: &str) {
        self.text += &wrap::command(
            command,
            indent,
            self.style.width.map_or(usize::MAX, |_| self.style.columns()),
        );
        self.text.push('\n');
    }

    pub fn field(&mut self, label: &str, text: &str) {
        self.line(&format!("  {label:<width$}", width = LABEL_WIDTH - 2), text);
    }

    pub fn fields(&mut self, fields: &[Field]) {
        let indent = " ".repeat(LABEL_WIDTH + 2);
        for field in fields {
            self.field(field.label, &field.text);
            if let Some(command) = &field.command {
                self.command(&indent, command);
            }
            // Wrapping would break what is to be pasted.
            for line in &field.config {
                self.text += &format!("{indent}{line}\n");
            }
        }
    }

    pub fn gaps(&mut self, gaps: &[ReportedGap]) {
        if !gaps.is_empty() {
            self.title("NOT CHECKED", owo_colors::Style::new().yellow(), "");
        }
        for gap in gaps {
            let lead = if gap.command.is_some() { " To get what is missing:" } else { "" };
            self.line("  - ", &(sentence(&gap.message) + lead));
            gap.command.iter().for_each(|command| self.command("       ", command));
        }
    }

    pub fn table(&mut self, header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) {
        self.text += &table(header, rows, self.style);
    }

    pub fn blank_line(&mut self) {
        self.text.push('\n');
    }
}
