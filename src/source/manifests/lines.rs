//! Finds the line on which a field is written, in YAML or JSON.

use serde_saphyr::granit_parser::{Event, Options, ParseResult, Parser};

use crate::objects::{FieldPath, FieldStep};

struct LineFinder<'a, 'input> {
    events: &'a mut dyn Iterator<Item = ParseResult<'input>>,
    /// Of the last step that was found, counted from 1.
    line: usize,
}

impl<'input> LineFinder<'_, 'input> {
    fn next(&mut self) -> Option<(Event<'input>, usize)> {
        let (event, span) = self.events.next()?.ok()?;
        Some((event, span.start.line()))
    }

    /// Passes over the rest of the value that starts with this event.
    fn skip(&mut self, mut event: Event<'input>) -> Option<()> {
        let mut depth = 0usize;
        loop {
            match event {
                Event::MappingStart(..) | Event::SequenceStart(..) => depth += 1,
                Event::MappingEnd | Event::SequenceEnd => depth = depth.checked_sub(1)?,
                _ => {}
            }
            if depth == 0 {
                return Some(());
            }
            event = self.next()?.0;
        }
    }

    /// Each takes the event that starts a value, and returns that of its child.
    fn step(&mut self, start: &Event<'input>, step: &FieldStep) -> Option<Event<'input>> {
        match (start, step) {
            (Event::MappingStart(..), FieldStep::Key(wanted)) => loop {
                let (Event::Scalar(key, ..), line) = self.next()? else { return None };
                let (value, _) = self.next()?;
                if key == wanted.as_str() {
                    self.line = line;
                    return Some(value);
                }
                self.skip(value)?;
            },
            (Event::SequenceStart(..), FieldStep::Index(index)) => {
                for _ in 0..*index {
                    let (item, _) = self.next()?;
                    self.skip(item)?;
                }
                let (item, line) = self.next().filter(|(item, _)| *item != Event::SequenceEnd)?;
                self.line = line;
                Some(item)
            }
            _ => None,
        }
    }

    fn follow(&mut self, path: &FieldPath) -> Option<()> {
        let mut event = self.next()?.0;
        while !matches!(event, Event::MappingStart(..)) {
            event = self.next()?.0;
        }
        for step in &path.0 {
            event = self.step(&event, step)?;
        }
        Some(())
    }
}

/// The line of the field, or of its nearest parent, in the object that starts at `first_line`.
pub fn line_of(text: &str, first_line: usize, field: &FieldPath) -> usize {
    let lines_before = first_line.saturating_sub(1);
    let characters = text.split_inclusive('\n').skip(lines_before).flat_map(str::chars).map(Ok);
    let mut options = Options::default();
    (options.emit_comments, options.emit_anchor_events) = (false, false);
    let mut parser = Parser::new_from_fallible_iter_with_options(characters, options);
    let mut finder =
        LineFinder { events: &mut std::iter::from_fn(|| parser.next_event()), line: 1 };
    finder.follow(field);
    lines_before + finder.line
}

/// Likewise for a Helm template, which is no YAML: the line on which the last of the field's keys
/// stands, below those of the keys before it. `None` where not even the first one does.
pub fn line_in_template<'t>(template: &'t str, field: &FieldPath) -> Option<(usize, &'t str)> {
    let mut found = None;
    for key in field.keys() {
        let starts_with_key = |(_, line): &(usize, &str)| {
            let rest = line.trim_start_matches([' ', '-']).strip_prefix(key);
            rest.is_some_and(|rest| rest.starts_with(':'))
        };
        let above = found.map_or(0, |(line, _)| line);
        found = (1..).zip(template.lines()).skip(above).find(starts_with_key).or(found);
    }
    found
}

#[test]
fn a_field_is_found_in_block_and_flow_style_and_a_missing_one_by_its_parent() {
    let image = FieldPath::from("spec.containers").join(1).join("image");
    let block = "a: 1\n---\nspec:\n  skipped: {image: [x]}\n  containers:\n  - image: a\n  - name: b\n    image: b\n";
    let json = "\n{\"spec\": {\n\t\"containers\": [\n\t\t{},\n\t\t{\"name\": \"b\",\n\t\t\"image\": \"b\"}]}}\n{}";
    assert_eq!([line_of(block, 3, &image), line_of(json, 2, &image)], [8, 6]);
    assert_eq!(line_of(block, 3, &"spec.replicas".into()), 3);
    assert_eq!(line_of(block, 3, &FieldPath::from("spec.containers").join(2)), 5);
}
