//! Walks folders and archives in place, telling each layer by its first bytes.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use flate2::read::MultiGzDecoder;
use walkdir::WalkDir;
use zip::ZipArchive;

use super::Source;
use super::dump::Dump;
use super::members::Members;
use super::meter::SizeMeter;
use crate::small_files;
use crate::source::limits;
use crate::source::parse::Parser;

const TAR_BLOCK: u64 = 512;
const DAMAGED: &str = "the archive is damaged or cut short: copy it again";

pub fn read(parser: &Parser, source: &Source) -> Result<Vec<Dump>> {
    let file = if let Source::Path(path) = source { path.metadata().ok() } else { None };
    let meter = SizeMeter::expecting(file.filter(|file| file.is_file()).map(|file| file.len()));
    let mut walk = ArchiveWalk { members: Members::new(parser), meter: &meter };
    match source {
        Source::Path(path) if path.is_dir() => walk.folder(path)?,
        Source::Path(path) => walk.file("", path, 0)?,
        Source::Stdin => walk.stream("", &mut meter.stored(io::stdin().lock()), 0)?,
        Source::Embedded(bytes) => walk.stream("", &mut meter.stored(*bytes), 0)?,
    }
    walk.members.into_dumps()
}

/// A member's name is its path through every folder and archive. The source itself has none.
struct ArchiveWalk<'a> {
    members: Members<'a>,
    meter: &'a SizeMeter,
}

enum Layer {
    Gzip,
    Zip,
    Tar,
    Unsupported(&'static str),
    Text,
}

impl Layer {
    fn of(head: &[u8]) -> Self {
        match head {
            [0x1f, 0x8b, ..] => Self::Gzip,
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Self::Zip,
            [0xfd, b'7', b'z', b'X', b'Z', ..] => Self::Unsupported("xz"),
            [0x28, 0xb5, 0x2f, 0xfd, ..] => Self::Unsupported("zstd"),
            [b'B', b'Z', b'h', ..] => Self::Unsupported("bzip2"),
            _ if matches!(head.get(257..264), Some(b"ustar\x000" | b"ustar  ")) => Self::Tar,
            _ => Self::Text,
        }
    }
}

impl ArchiveWalk<'_> {
    fn folder(&mut self, folder: &Path) -> Result<()> {
        // The folder's own name may be part of a layout, as `cluster-resources` is.
        let real = folder.canonicalize()?;
        let top = Path::new(real.file_name().unwrap_or(".".as_ref()));
        let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
        let is_shown = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        for entry in entries.filter_entry(is_shown) {
            let (path, problem) = match entry {
                Ok(entry) if entry.file_type().is_file() => (entry.into_path(), None),
                Err(error) if error.loop_ancestor().is_none() => (
                    error.path().unwrap_or(folder).to_owned(),
                    Some(small_files::unreadable(&error)),
                ),
                _ => continue,
            };
            let name = top.join(path.strip_prefix(folder).unwrap_or(&path));
            self.member("", &name.to_string_lossy(), |walk, name| match problem {
                Some(problem) => Err(problem),
                None => walk.file(name, &path, 1),
            })?;
        }
        Ok(())
    }

    fn file(&mut self, name: &str, path: &Path, layers: usize) -> Result<()> {
        let mut file = File::open(path)?;
        let head = head_of(&mut file)?;
        if matches!(Layer::of(&head), Layer::Zip) && file.rewind().is_ok() {
            self.meter.add_stored(file.metadata()?.len());
            return self.zip(name, BufReader::new(file), layers);
        }
        self.stream(name, &mut self.meter.stored(Cursor::new(head).chain(file)), layers)
    }

    fn stream(&mut self, name: &str, reader: &mut dyn Read, layers: usize) -> Result<()> {
        ensure!(
            layers <= limits::LAYERS,
            "archives are nested deeper than the limit of {} layers: unpack it first",
            limits::LAYERS
        );
        let head = head_of(reader)?;
        let layer = Layer::of(&head);
        let mut reader = Cursor::new(head).chain(reader);
        match layer {
            Layer::Text => self.members.read(name, &mut reader),
            Layer::Gzip => {
                let mut unpacked = self.meter.unpacked(Gunzip(MultiGzDecoder::new(reader)));
                self.stream(name, &mut unpacked, layers + 1)
            }
            Layer::Tar => self.tar(name, &mut reader, layers),
            Layer::Zip => {
                let mut bytes = Vec::new();
                reader.take(limits::PIPED_ZIP_BYTES as u64).read_to_end(&mut bytes)?;
                ensure!(
                    bytes.len() < limits::PIPED_ZIP_BYTES,
                    "a zip file in a pipe or an archive is limited to {} MiB: give its own path",
                    limits::PIPED_ZIP_BYTES / limits::MIB
                );
                self.zip(name, Cursor::new(bytes), layers)
            }
            Layer::Unsupported(tool) => anyhow::bail!(
                "it is compressed with {tool}: pipe `{tool} -dc FILE` into `--snapshot -`"
            ),
        }
    }

    fn tar(&mut self, name: &str, reader: &mut dyn Read, layers: usize) -> Result<()> {
        let meter = self.meter;
        // The tar crate's own messages quote the bytes of a damaged header.
        let damaged = |_| meter.check().map_or_else(Into::into, |()| anyhow::anyhow!(DAMAGED));
        let mut archive = tar::Archive::new(reader);
        for entry in archive.entries()? {
            let mut entry = entry.map_err(damaged)?;
            if entry.header().entry_type().is_file() {
                let path = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
                self.member(name, &path, |walk, name| walk.stream(name, &mut entry, layers + 1))?;
            }
        }
        // A whole archive ends in a second empty block. Reading on also checks gzip's checksum.
        let rest = io::copy(&mut archive.into_inner(), &mut io::sink())?;
        ensure!(rest >= TAR_BLOCK, DAMAGED);
        Ok(())
    }

    fn zip(&mut self, name: &str, reader: impl Read + Seek, layers: usize) -> Result<()> {
        let mut archive = ZipArchive::new(reader).context(DAMAGED)?;
        for index in 0..archive.len() {
            let entry = archive.by_index(index).context("cannot open a member: unzip it first")?;
            if entry.is_file() {
                let path = String::from_utf8_lossy(entry.name_raw()).into_owned();
                let mut entry = self.meter.unpacked(entry);
                self.member(name, &path, |walk, name| walk.stream(name, &mut entry, layers + 1))?;
            }
        }
        Ok(())
    }

    /// Whether a member's failure matters is known only once the layout around it is.
    fn member(
        &mut self,
        parent: &str,
        path: &str,
        read: impl FnOnce(&mut Self, &str) -> Result<()>,
    ) -> Result<()> {
        let steps = parent.split('/').chain(path.split(['/', '\\']));
        let name = steps.filter(|step| !matches!(*step, "" | ".")).collect::<Vec<_>>().join("/");
        if self.members.wants(&name)
            && let Err(error) = read(self, &name)
        {
            self.members.fail(name, error);
        }
        self.members.ensure_within_limits()?;
        Ok(self.meter.check()?)
    }
}

fn head_of(reader: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    reader.take(TAR_BLOCK).read_to_end(&mut head)?;
    Ok(head)
}

/// Puts the decoder's complaints, such as "unexpected end of file", in the user's terms.
struct Gunzip<R>(MultiGzDecoder<R>);

impl<R: Read> Read for Gunzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        use io::ErrorKind::{InvalidData, InvalidInput, UnexpectedEof};
        self.0.read(buffer).map_err(|error| match error.kind() {
            InvalidData | InvalidInput | UnexpectedEof => io::Error::other(DAMAGED),
            _ => error,
        })
    }
}
