//! Names files as a code review does, and traces rendered manifests back to the repository.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde_json::Value;
use walkdir::WalkDir;

use super::{Location, Manifest, lines};
use crate::objects::{FieldPath, ObjectRef};
use crate::small_files::Reader;
use crate::source::Wanted;
use crate::source::parse::Parser;

const MAX_ENTRIES: usize = 200_000;
const MAX_FILE_MEBIBYTES: u64 = 1;
/// A field is looked for in no more files than this.
const MAX_FILES_SEARCHED: usize = 5_000;

fn root_of(path: &Path) -> Option<&Path> {
    path.ancestors().find(|folder| folder.join(".git").exists())
}

fn relative(path: &Path, root: &Path) -> Option<String> {
    Some(path.strip_prefix(root).ok()?.iter().map(|part| part.to_string_lossy()).join("/"))
}

/// `None` outside a Git repository. Links are resolved, since GitHub shows nothing on one.
pub fn path_from_root(file: &Path) -> Option<String> {
    let file = file.canonicalize().ok()?;
    relative(&file, root_of(&file)?)
}

#[derive(Default)]
struct YamlFiles {
    root: PathBuf,
    /// From the root.
    paths: Vec<String>,
    /// The folders of the Helm charts, each ending in `/`, by their charts' names.
    charts: FxHashMap<String, Vec<String>>,
}

impl YamlFiles {
    fn of_current_folder() -> Option<Self> {
        let root = root_of(&std::env::current_dir().ok()?)?.to_owned();
        let entries = WalkDir::new(&root).sort_by_file_name().into_iter();
        let shown = entries.filter_entry(|entry| entry.file_name() != ".git");
        let files = shown.take(MAX_ENTRIES).flatten().filter(|entry| entry.file_type().is_file());
        let paths = files.filter_map(|entry| relative(entry.path(), &root));
        let paths = paths.filter(|path| path.ends_with(".yaml") || path.ends_with(".yml"));
        let mut files = Self { paths: paths.collect(), root, ..Self::default() };
        for folder in files.paths.iter().filter_map(|path| path.strip_suffix("Chart.yaml")) {
            let chart = files.read(&format!("{folder}Chart.yaml")).unwrap_or_default();
            if let Some(name) = chart.lines().find_map(|line| line.strip_prefix("name:")) {
                let name = name.trim().trim_matches(['"', '\'']);
                files.charts.entry(name.into()).or_default().push(folder.into());
            }
        }
        Some(files)
    }

    fn find(&self, object: &ObjectRef) -> Vec<WrittenObject> {
        let mut found = Vec::new();
        for path in self.paths.iter().take(MAX_FILES_SEARCHED) {
            let Some(text) = self.read(path).filter(|text| text.contains(&*object.name)) else {
                continue;
            };
            for item in Parser::manifests(&Wanted::default(), &text).unwrap_or_default() {
                let fields: Value = serde_json::from_str(&item.json).unwrap_or_default();
                if item.kind == object.kind && fields["metadata"]["name"] == *object.name {
                    let (path, text) = (path.clone(), text.clone());
                    found.push(WrittenObject { path, text, line: item.line, fields });
                }
            }
        }
        found
    }

    fn read(&self, path: &str) -> Option<String> {
        Reader::of_mebibytes(MAX_FILE_MEBIBYTES).read(&self.root.join(path)).ok()
    }
}

/// The repository that the program runs in. It is searched only when something must be traced.
#[derive(Default)]
pub struct Checkout {
    files: OnceLock<YamlFiles>,
    /// Finding an object reads every file, and each finding asks for several of its fields.
    mentions: Mutex<FxHashMap<ObjectRef, Vec<WrittenObject>>>,
}

/// A manifest or kustomize patch in the repository.
struct WrittenObject {
    path: String,
    /// That of its whole file.
    text: String,
    line: usize,
    fields: Value,
}

/// The first `.Values.a.b` in a line of a template.
fn chart_value(line: &str) -> Option<FieldPath> {
    let (_, rest) = line.split_once(".Values.")?;
    let mut words = rest.split(|c: char| !c.is_alphanumeric() && c != '.' && c != '_');
    words.next().map(FieldPath::from)
}

impl Checkout {
    fn files(&self) -> &YamlFiles {
        self.files.get_or_init(|| YamlFiles::of_current_folder().unwrap_or_default())
    }

    /// Helm starts a template's path with its chart's name, which need not be a folder's.
    pub fn template(&self, source: &str) -> Option<&str> {
        let (files, (chart, within)) = (self.files(), source.split_once('/')?);
        let path = format!("{}{within}", files.charts.get(chart)?.iter().exactly_one().ok()?);
        files.paths.iter().map(String::as_str).find(|known| *known == path)
    }

    /// The one values file that gives the field its value, or else the field's line in the template.
    pub fn in_chart(
        &self,
        source: &str,
        manifest: &Manifest,
        field: &FieldPath,
    ) -> Option<Location> {
        let (files, template) = (self.files(), self.template(source)?);
        let text = files.read(template)?;
        let (line, written) = lines::line_in_template(&text, field)?;
        let in_values = |key: FieldPath| {
            let rendered = field.find(&manifest.fields)?;
            let candidates = files.paths.iter().filter(|path| path.contains("values"));
            let setting = candidates.take(MAX_FILES_SEARCHED).filter_map(|path| {
                let text = files.read(path)?;
                let values: Value =
                    serde_saphyr::from_str_with_options(&text, crate::yaml::options()).ok()?;
                (key.find(&values)? == rendered)
                    .then(|| Location::new(path, lines::line_of(&text, 1, &key)))
            });
            setting.exactly_one().ok()
        };
        chart_value(written).and_then(in_values).or_else(|| Some(Location::new(template, line)))
    }

    /// The one manifest or kustomize patch of this object that gives the field its value.
    pub fn in_plain_file(&self, manifest: &Manifest, field: &FieldPath) -> Option<Location> {
        let (mut mentions, reference) = (self.mentions.lock().ok()?, &manifest.reference);
        let all = mentions.entry(reference.clone()).or_insert_with(|| self.files().find(reference));
        let rendered = field.find(&manifest.fields);
        let setting = all
            .iter()
            .filter(|written| field.0.is_empty() || field.find(&written.fields) == rendered);
        let WrittenObject { path, text, line, .. } = setting.exactly_one().ok()?;
        Some(Location::new(path, lines::line_of(text, *line, field)))
    }
}
