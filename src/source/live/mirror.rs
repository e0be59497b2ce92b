//! A copy of a cluster's objects that watches keep up to date.

use std::sync::mpsc::Receiver;
use std::time::Duration;

use anyhow::Result;

use super::{Clock, Connection, Moment, WatchEvent};
use crate::objects::{Objects, Time};
use crate::source::Wanted;

pub struct Mirror {
    pub objects: Objects,
    /// Why the watches are not running, while they are not.
    pub cut_off: Option<String>,
    /// This user may not watch pods, nodes or PodDisruptionBudgets.
    pub is_forbidden: bool,
    clock: Clock,
    events: Receiver<(Moment, WatchEvent)>,
}

impl Connection {
    /// `objects` is what has just been read.
    pub fn mirror(self, wanted: Wanted, objects: Objects) -> Result<Mirror> {
        let (clock, events) = self.follow(wanted, &objects)?;
        Ok(Mirror { objects, cut_off: None, is_forbidden: false, clock, events })
    }
}

impl Mirror {
    /// Waits for this long, and takes in what has happened by then. Tells whether anything has.
    pub fn catch_up(&mut self, pause: Duration) -> bool {
        std::thread::sleep(pause);
        let (now, mut has_changed) = (self.clock.now(), false);
        self.objects.origin.taken_at = Time(now as i64);
        while let Ok((at, event)) = self.events.try_recv() {
            self.apply(event);
            has_changed = true;
            // On a busy cluster the events never end.
            if at > now {
                break;
            }
        }
        has_changed
    }

    fn apply(&mut self, event: WatchEvent) {
        match event {
            WatchEvent::Put { object, .. } => self.objects.put_all(*object),
            WatchEvent::Deleted(reference) => self.objects.remove(&reference),
            WatchEvent::Listed(list) => {
                for reference in list.lacking(&self.objects) {
                    self.objects.remove(&reference);
                }
            }
            WatchEvent::InTouch => self.cut_off = None,
            WatchEvent::CutOff { why, .. } if !self.is_forbidden => self.cut_off = Some(why),
            WatchEvent::CutOff { .. } => {}
            WatchEvent::Forbidden { is_essential, .. } => self.is_forbidden |= is_essential,
        }
    }
}
