//! Follows a cluster's changes on a thread of its own, so that each is timed as it arrives.

use std::cell::Cell;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use futures_util::StreamExt;
use futures_util::future::{join, join_all};
use jiff::Timestamp;
use kube::core::ApiResource;
use kube::runtime::watcher::{self, Event, watcher};
use kube::{Api, Resource};
use rustc_hash::FxHashSet;
use tokio::time::{sleep, timeout};

use super::Connection;
use super::feed::{Feed, Raw};
use super::list::SLICES_OF_THEIR_OWN;
use super::request::Server;
use crate::objects::{Kind, ObjectRef, Objects};
use crate::source::Wanted;
use crate::source::parse::Parser;

/// Seconds since 1970, by the API server's clock.
pub type Moment = f64;

const HEARTBEAT: Duration = Duration::from_secs(2);
/// A server that is silent for this long has gone without closing its connections.
const SILENCE: Duration = Duration::from_secs(10);
const LONGEST_PAGE: Duration = Duration::from_secs(90);
const RETRY_PAUSE: Duration = Duration::from_millis(500);
/// A watch that resumes gives no sign of having caught up, other than not failing again.
const CATCHING_UP: f64 = 1.5;
/// A parser keeps one copy of every distinct part that it has met, also of objects long gone.
const ITEMS_A_PARSER: usize = 50_000;

pub enum WatchEvent {
    Put {
        reference: ObjectRef,
        object: Box<Objects>,
        scheduler_says: Option<String>,
    },
    /// It follows a `Put` of the object's last state.
    Deleted(ObjectRef),
    Listed(WholeList),
    /// Pods and nodes are up to date, for the first time or again.
    InTouch,
    /// They have not been since this moment.
    CutOff {
        since: Moment,
        why: String,
    },
    /// This resource may be listed, and not watched.
    Forbidden {
        resource: String,
        is_essential: bool,
    },
}

/// All the objects of the kind of `like`, whose name is empty.
pub struct WholeList {
    pub like: ObjectRef,
    pub all: FxHashSet<ObjectRef>,
}

impl WholeList {
    /// The known objects of this kind that are gone.
    pub fn lacking(&self, known: &Objects) -> Vec<ObjectRef> {
        let Self { like, all } = self;
        let built_in = like.built_in_kind().into_iter().flat_map(|kind| {
            known.all_metadata(kind).map(move |metadata| ObjectRef::of(kind, metadata))
        });
        let custom = known.custom.iter().map(|object| &object.reference);
        let custom = custom.filter(|object| object.group == like.group && object.kind == like.kind);
        built_in.chain(custom.cloned()).filter(|object| !all.contains(object)).collect()
    }
}

#[derive(Clone, Copy)]
pub struct Clock {
    started: Instant,
    at: Moment,
}

impl Clock {
    /// The server tells whole seconds only, so this machine's clock is used where the two agree.
    fn of(server_seconds: i64) -> Self {
        let (ours, theirs) =
            (Timestamp::now().as_millisecond() as f64 / 1000.0, server_seconds as f64 + 0.5);
        Self {
            started: Instant::now(),
            at: if (ours - theirs).abs() < 1.5 { ours } else { theirs },
        }
    }

    pub fn now(&self) -> Moment {
        self.at + self.started.elapsed().as_secs_f64()
    }
}

impl Connection {
    /// `objects` is what has just been read. The thread lives as long as the program.
    pub fn follow(
        self,
        wanted: Wanted,
        objects: &Objects,
    ) -> anyhow::Result<(Clock, Receiver<(Moment, WatchEvent)>)> {
        let (feeds, (sender, receiver)) = (Feed::all(objects), mpsc::channel());
        if let Some(runtime) = &self.runtime {
            runtime.block_on(self.server.get("/version"))?;
        }
        let clock = Clock::of(self.server.time().0);
        std::thread::Builder::new().spawn(move || {
            let follower = Follower {
                server: &self.server,
                wanted: &wanted,
                sender,
                clock,
                is_in_touch: Cell::new(false),
                has_failed: Cell::new(false),
                heard_at: Cell::new(clock.now()),
                failed_at: Cell::new(Moment::MIN),
                lists_under_way: Cell::new(feeds.iter().filter(|feed| feed.is_timed()).count()),
                fresh_starts: Cell::new(0),
            };
            let watches = join_all(feeds.iter().map(|feed| follower.follow(feed)));
            self.runtime
                .as_ref()
                .map(|runtime| runtime.block_on(join(follower.keep_in_touch(), watches)));
        })?;
        Ok((clock, receiver))
    }
}

struct Follower<'a> {
    server: &'a Server,
    wanted: &'a Wanted,
    sender: Sender<(Moment, WatchEvent)>,
    clock: Clock,
    is_in_touch: Cell<bool>,
    has_failed: Cell<bool>,
    heard_at: Cell<Moment>,
    failed_at: Cell<Moment>,
    /// Of pods and of nodes.
    lists_under_way: Cell<usize>,
    /// Each watch starts afresh when this grows.
    fresh_starts: Cell<usize>,
}

enum End {
    StartAfresh,
    NotServed,
    Forbidden,
}

fn status_of(error: &watcher::Error) -> Option<u16> {
    use watcher::Error::{InitialListFailed, WatchError, WatchFailed, WatchStartFailed};
    match error {
        InitialListFailed(kube::Error::Api(status))
        | WatchStartFailed(kube::Error::Api(status))
        | WatchFailed(kube::Error::Api(status))
        | WatchError(status) => Some(status.code),
        _ => None,
    }
}

impl Follower<'_> {
    fn tell(&self, event: WatchEvent) {
        // Nobody listens any more only while the program ends.
        let _ = self.sender.send((self.clock.now(), event));
    }

    fn lose_touch(&self, why: String) {
        self.failed_at.set(self.clock.now());
        if self.is_in_touch.replace(false) | !self.has_failed.replace(true) {
            self.tell(WatchEvent::CutOff { since: self.heard_at.get(), why });
        }
    }

    fn regain_touch(&self) {
        let is_current = self.lists_under_way.get() == 0
            && self.clock.now() - self.failed_at.get() > CATCHING_UP;
        if is_current {
            self.heard_at.set(self.clock.now());
        }
        if is_current && !self.is_in_touch.replace(true) {
            self.tell(WatchEvent::InTouch);
        }
    }

    /// A quiet watch and a dead connection look alike. These requests also renew the credential.
    async fn keep_in_touch(&self) {
        let mut was_silent = false;
        loop {
            sleep(if self.is_in_touch.get() { HEARTBEAT } else { RETRY_PAUSE }).await;
            match timeout(SILENCE, self.server.get("/version")).await {
                Ok(Ok(_)) if std::mem::take(&mut was_silent) => {
                    self.fresh_starts.set(self.fresh_starts.get() + 1);
                    self.failed_at.set(self.clock.now());
                }
                Ok(Ok(_)) => self.regain_touch(),
                Ok(Err(why)) => self.lose_touch(why.to_string()),
                Err(_) => {
                    was_silent = true;
                    self.lose_touch(format!("{} does not answer", self.server.name));
                }
            }
        }
    }

    async fn follow(&self, feed: &Feed) {
        let (mut versions, mut is_listing) = (feed.versions.iter().peekable(), true);
        while let Some(resource) = versions.peek() {
            match self.watch(feed, resource, &mut is_listing).await {
                End::StartAfresh => sleep(RETRY_PAUSE).await,
                End::NotServed => _ = versions.next(),
                End::Forbidden => {
                    let resource = format!("{}.{}", resource.plural, resource.group)
                        .trim_end_matches('.')
                        .into();
                    return self.tell(WatchEvent::Forbidden {
                        resource,
                        is_essential: feed.built_in.is_some_and(Kind::is_essential),
                    });
                }
            }
        }
    }

    fn note_listing(&self, feed: &Feed, was: &mut bool, is: bool) {
        if feed.is_timed() && *was != is {
            self.lists_under_way
                .set(self.lists_under_way.get() + usize::from(is) - usize::from(*was));
        }
        *was = is;
    }

    async fn watch(&self, feed: &Feed, resource: &ApiResource, is_listing: &mut bool) -> End {
        let config = watcher::Config {
            page_size: self.server.page_size,
            label_selector: (feed.built_in == Some(Kind::EndpointSlice))
                .then(|| SLICES_OF_THEIR_OWN.into()),
            ..watcher::Config::default()
        };
        let mut events =
            watcher(Api::<Raw>::all_with(self.server.client(), resource), config).boxed();
        let named = |namespace: &str, name: &str| {
            ObjectRef::of_version(&resource.api_version, &resource.kind, namespace, name)
        };
        let (mut parser, mut parsed, mut listed) =
            (Parser::new(self.wanted), 0, FxHashSet::default());
        let (start, mut last_event, mut has_listed) =
            (self.fresh_starts.get(), Instant::now(), false);
        let mut put = |raw: Raw| {
            parsed += 1;
            if parsed % ITEMS_A_PARSER == 0 {
                parser = Parser::new(self.wanted);
            }
            let [namespace, name] = [&raw.meta().namespace, &raw.meta().name]
                .map(|text| text.as_deref().unwrap_or_default());
            let reference = named(namespace, name);
            // An object that a check would refuse keeps its last sound state.
            if let Ok(object) = parser.item(&resource.api_version, &resource.kind, 1, &raw.text) {
                self.tell(WatchEvent::Put {
                    reference: reference.clone(),
                    object: object.into(),
                    scheduler_says: raw.scheduler_says,
                });
            }
            reference
        };
        while self.fresh_starts.get() == start
            && !(*is_listing && last_event.elapsed() > LONGEST_PAGE)
        {
            let Ok(Some(event)) = timeout(RETRY_PAUSE, events.next()).await else { continue };
            last_event = Instant::now();
            match event {
                Ok(Event::Init) => {
                    listed.clear();
                    self.note_listing(feed, is_listing, true);
                }
                Ok(Event::InitApply(raw)) => _ = listed.insert(put(raw)),
                Ok(Event::InitDone) => {
                    let all = std::mem::take(&mut listed);
                    self.tell(WatchEvent::Listed(WholeList { like: named("", ""), all }));
                    self.note_listing(feed, is_listing, false);
                    has_listed = true;
                    if feed.is_timed() {
                        self.regain_touch();
                    }
                }
                Ok(Event::Apply(raw)) => _ = put(raw),
                Ok(Event::Delete(raw)) => self.tell(WatchEvent::Deleted(put(raw))),
                Err(error) => {
                    let status = status_of(&error);
                    // A server that is starting refuses, or does not know, what it will serve in a moment.
                    match status.filter(|_| !self.has_failed.get()) {
                        Some(403) => return End::Forbidden,
                        Some(404) if !has_listed && !feed.is_timed() => return End::NotServed,
                        _ if feed.is_timed() => self.lose_touch(format!(
                            "the connection to {} has ended",
                            self.server.name
                        )),
                        _ => {}
                    }
                    match status {
                        Some(401) => break,
                        Some(410) => {}
                        _ if feed.is_timed() => sleep(RETRY_PAUSE).await,
                        _ => sleep(HEARTBEAT).await,
                    }
                }
            }
        }
        End::StartAfresh
    }
}
