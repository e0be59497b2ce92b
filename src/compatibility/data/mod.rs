//! The files that say what each release removes, which releases each add-on supports, and which
//! images are gone. A user's file replaces the built-in one about the same thing.

mod add_on;
mod release;
mod retired_images;

use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow, ensure};
use itertools::Itertools;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

pub use add_on::{AddOnFile, AddOnRelease, RangeMeaning};
pub use release::{ManifestWriter, ReleaseFile, VolumePlugin};
pub use retired_images::RetiredImage;
use retired_images::RetiredImagesFile;

use crate::apply::UnservedApi;

const FORMAT_VERSION: u32 = 1;

/// The name and text of each file. `build.rs` lists them.
type Embedded = &'static [(&'static str, &'static str)];
const RELEASES: Embedded = include!(concat!(env!("OUT_DIR"), "/releases.rs"));
const ADD_ONS: Embedded = include!(concat!(env!("OUT_DIR"), "/add_ons.rs"));
const RETIRED_IMAGES: Embedded = include!(concat!(env!("OUT_DIR"), "/images.rs"));

/// Where a file's facts were taken from, and when.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Citation {
    name: String,
    date: String,
}

fn check_sources(sources: &[Citation]) -> Result<()> {
    ensure!(!sources.is_empty(), "`sources` is empty: give the `name` and `date` of at least one");
    for Citation { name, date } in sources {
        ensure!(!name.trim().is_empty(), "a source has no name");
        ensure!(
            date.parse::<jiff::civil::Date>().is_ok(),
            "a source's date is not written as YYYY-MM-DD"
        );
    }
    Ok(())
}

trait DataFile: DeserializeOwned {
    fn check(&self) -> Result<()>;
}

/// The keys by which a data file is told from a rule file.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Heading {
    version: Option<u32>,
    release: Option<IgnoredAny>,
    add_on: Option<IgnoredAny>,
    retired_images: Option<IgnoredAny>,
}

fn parse<File: DataFile>(name: &str, text: &str) -> Result<File> {
    let file: File = serde_saphyr::from_str_with_options(text, crate::yaml::options())
        .map_err(|error| crate::yaml::explain(name, &error))?;
    file.check().with_context(|| name.to_owned())?;
    Ok(file)
}

type LazyFiles<File> = LazyLock<Result<Vec<File>, String>>;

fn parse_all<File: DataFile>(files: Embedded) -> Result<Vec<File>, String> {
    files.iter().map(|(name, text)| parse(name, text).map_err(|why| format!("{why:#}"))).collect()
}

fn built_in<File>(parsed: &'static LazyFiles<File>) -> Result<&'static [File]> {
    parsed.as_deref().map_err(|why| anyhow!("{why}"))
}

/// The user's own files. The built-in ones are parsed when a check first needs them.
#[derive(Default)]
pub struct UpgradeData {
    releases: Vec<ReleaseFile>,
    add_ons: Vec<AddOnFile>,
    retired_images: Vec<RetiredImage>,
}

impl UpgradeData {
    /// Whether it was a data file.
    pub fn take(&mut self, name: &str, text: &str) -> Result<bool> {
        let heading =
            serde_saphyr::from_str_with_options::<Heading>(text, crate::yaml::options()).ok();
        let is_data = |it: &Heading| {
            it.release.is_some() || it.add_on.is_some() || it.retired_images.is_some()
        };
        let Some(heading) = heading.filter(is_data) else { return Ok(false) };
        ensure!(
            heading.version.is_none_or(|version| version == FORMAT_VERSION),
            "{name}: this release reads data format {FORMAT_VERSION} only: upgrade drain-preflight"
        );
        if heading.release.is_some() {
            let file: ReleaseFile = parse(name, text)?;
            let is_new = self.releases.iter().all(|known| known.release != file.release);
            ensure!(
                is_new,
                "{name}: another file describes release {} too: keep one",
                file.release
            );
            self.releases.push(file);
        } else if heading.add_on.is_some() {
            let file: AddOnFile = parse(name, text)?;
            let is_new = self.add_ons.iter().all(|known| known.add_on != file.add_on);
            ensure!(is_new, "{name}: another file describes add-on {} too: keep one", file.add_on);
            self.add_ons.push(file);
        } else {
            self.retired_images.extend(parse::<RetiredImagesFile>(name, text)?.retired_images);
        }
        Ok(true)
    }

    /// The oldest first.
    pub fn releases(&self) -> Result<Vec<&ReleaseFile>> {
        static ALL: LazyFiles<ReleaseFile> = LazyLock::new(|| parse_all(RELEASES));
        let all = self.releases.iter().chain(built_in(&ALL)?);
        Ok(all.sorted_by_key(|file| file.release).dedup_by(|a, b| a.release == b.release).collect())
    }

    pub fn unserved_apis(&self) -> Result<Vec<UnservedApi<'_>>> {
        let mut all = Vec::new();
        for ReleaseFile { release, removed_apis, .. } in self.releases()? {
            all.extend(removed_apis.iter().map(|api| UnservedApi {
                api_version: &api.api_version,
                kind: &api.kind,
                replacement: &api.replacement,
                from: *release,
            }));
        }
        Ok(all)
    }

    pub fn add_ons(&self) -> Result<Vec<&AddOnFile>> {
        static ALL: LazyFiles<AddOnFile> = LazyLock::new(|| parse_all(ADD_ONS));
        Ok(self.add_ons.iter().chain(built_in(&ALL)?).unique_by(|file| &file.add_on).collect())
    }

    /// The first entry whose prefix matches counts.
    pub fn retired_images(&self) -> Result<Vec<&RetiredImage>> {
        static ALL: LazyFiles<RetiredImagesFile> = LazyLock::new(|| parse_all(RETIRED_IMAGES));
        let built_in = built_in(&ALL)?.iter().flat_map(|file| &file.retired_images);
        Ok(self.retired_images.iter().chain(built_in).collect())
    }
}

#[test]
fn each_built_in_file_is_valid_and_named_after_what_it_describes() {
    let data = UpgradeData::default();
    let names =
        |files: Embedded| files.iter().map(|(name, _)| name.to_string()).sorted().collect_vec();
    let releases = data.releases().unwrap();
    let expected = releases.iter().map(|file| format!("rules/releases/{}.yaml", file.release));
    assert_eq!(names(RELEASES), expected.sorted().collect_vec());
    let complete =
        releases.iter().filter(|file| !file.only_apis).map(|file| file.release.minor).collect_vec();
    assert_eq!(complete, (20..20 + complete.len() as u32).collect_vec());

    let add_ons = data.add_ons().unwrap();
    let expected = add_ons.iter().map(|file| format!("rules/add-ons/{}.yaml", file.add_on));
    assert_eq!(names(ADD_ONS), expected.sorted().collect_vec());
    assert!(add_ons.iter().flat_map(|file| &file.images).all_unique());
    assert!(ADD_ONS.iter().all(|(_, text)| !text.to_lowercase().contains("plural")));
    assert!(!data.retired_images().unwrap().is_empty());
}
