//! The disk in memory, with a stand-in for the page that writes its batches.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::scenario::{Run, week};
use super::*;
use crate::save::memory::{Batch, FileChange, MemoryDisk, StorageFault};
use crate::save::rig::games::Dice;

#[derive(Default)]
struct Page {
    disk: MemoryDisk,
    storage: BTreeMap<String, Vec<u8>>,
}

impl Page {
    fn furnished() -> (Self, Store) {
        let mut page = Self::default();
        let mut store = Store::on(Arc::new(page.disk.clone())).unwrap();
        furnish(&mut store);
        store.sync().unwrap();
        page.save();
        (page, store)
    }

    fn save(&mut self) {
        if let Some(batch) = self.disk.drain() {
            self.write(batch);
            self.disk.finish(Ok(()));
        }
    }

    fn write(&mut self, batch: Batch) {
        for change in batch.changes {
            match change {
                FileChange::Append { name, offset, bytes } => {
                    let file = self.storage.get_mut(&name).unwrap();
                    assert_eq!(file.len(), offset, "{name}");
                    file.extend(bytes);
                }
                FileChange::Replace { name, bytes } => _ = self.storage.insert(name, bytes),
                FileChange::Remove { name } => _ = self.storage.remove(&name),
            }
        }
    }

    fn reloaded(&self) -> Contents {
        let mut store = Store::on(Arc::new(MemoryDisk::new(self.storage.clone()))).unwrap();
        assert_eq!(store.take_recoveries(), []);
        kept(&store)
    }
}

#[test]
fn a_move_is_one_append_and_a_sync_is_passed_on() {
    let (page, mut store) = Page::furnished();
    assert_eq!(page.disk.drain(), None);
    make_a_move(&mut store);
    let Batch { changes, sync } = page.disk.drain().unwrap();
    assert!(matches!(&changes[..], [FileChange::Append { bytes, .. }] if bytes.len() < 40));
    assert!(!sync);

    store.sync().unwrap();
    assert_eq!(page.disk.drain(), None, "the first batch is unfinished");
    page.disk.finish(Ok(()));
    assert_eq!(page.disk.drain(), Some(Batch { changes: vec![], sync: true }));
}

#[test]
fn a_failed_batch_is_reported_until_an_idle_store_has_it_written_again() {
    let lost = StorageFault::Unavailable("connection lost".to_owned());
    for (fault, words) in [(StorageFault::Full, "storage is full"), (lost, "connection lost")] {
        let (mut page, mut store) = Page::furnished();
        make_a_move(&mut store);
        page.disk.drain().unwrap();
        page.disk.finish(Err(fault));
        assert!(store.failure().as_ref().map(SaveError::text).unwrap().english.contains(words));
        assert_eq!(page.disk.drain(), None, "a page would spin on a batch that keeps failing");
        assert_eq!(store.sync().err(), store.failure());

        page.disk.drain().unwrap();
        page.disk.finish(Err(StorageFault::Full));
        work(&mut store);
        page.save();
        assert_eq!(store.failure(), None);
        assert!(page.reloaded() == kept(&store));
    }
}

#[test]
fn whichever_batches_fail_a_reload_finds_the_last_one_that_was_written() {
    for seed in 0..4 * soak() as u64 {
        let (mut page, mut dice) = (Page::default(), Dice(seed));
        let mut run = Run::on(Simulated::default());
        run.store = Store::on(Arc::new(page.disk.clone())).unwrap();
        let (mut writing, mut written) = (None, Contents::default());
        for step in week() {
            run.take(step);
            writing = writing.or_else(|| Some((page.disk.drain()?, kept(&run.store))));
            let Some((batch, state)) = writing.take_if(|_| dice.below(3) > 0) else { continue };
            // A connection that is lost may have written its batch, or not.
            let luck = dice.below(6);
            if luck > 0 {
                page.write(batch);
                written = state;
            }
            page.disk.finish(if luck > 1 { Ok(()) } else { Err(StorageFault::Full) });
            assert!(page.reloaded() == written, "seed {seed}, {step:?}");
        }
    }
}
