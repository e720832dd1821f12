use std::{
    collections::BTreeSet,
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use super::*;

const PATIENCE: Duration = Duration::from_secs(60);

#[derive(serde::Serialize, serde::Deserialize)]
struct Note;

impl Stored for Note {
    const FILE: &'static str = "note.ron";
    const VERSION: u32 = 1;
}

#[derive(Default)]
struct SlowDisk {
    names: Mutex<BTreeSet<String>>,
    is_full: AtomicBool,
}

impl Store for SlowDisk {
    fn read(&self, _: &str) -> Result<Option<Vec<u8>>, StoreError> {
        Ok(None)
    }

    fn write(&self, name: &str, _: &str) -> Result<(), StoreError> {
        std::thread::sleep(Duration::from_millis(20));
        if self.is_full.load(Ordering::Relaxed) {
            return Err(StoreError::Full);
        }
        self.names.lock().unwrap().insert(name.into());
        Ok(())
    }

    fn write_together(&self, texts: Vec<(String, String)>, done: Done) {
        done(texts.iter().try_for_each(|(name, text)| self.write(name, text)));
    }

    fn remove(&self, name: &str) -> Result<(), StoreError> {
        self.names.lock().unwrap().remove(name);
        Ok(())
    }

    fn names(&self) -> Vec<String> {
        self.names.lock().unwrap().iter().cloned().collect()
    }

    fn set_aside(&self, _: &str) -> Result<String, StoreError> {
        Err(StoreError::Refused)
    }
}

#[test]
fn what_a_full_disk_refused_is_written_when_there_is_room_and_only_then_is_the_old_file_removed() {
    let disk = Arc::new(SlowDisk::default());
    let storage = Storage::new(disk.clone(), Waker::default());
    storage.save_as("old".into(), Note);
    storage.finish_writing(PATIENCE);

    disk.is_full.store(true, Ordering::Relaxed);
    storage.save(Note);
    storage.save_as("second".into(), Note);
    storage.remove_once_saved("old".into());
    storage.finish_writing(PATIENCE);
    assert_eq!((disk.names(), storage.has_stored::<Note>()), (vec!["old".into()], Some(false)));
    assert_eq!(storage.take_faults().len(), 1);

    disk.is_full.store(false, Ordering::Relaxed);
    storage.save_as("third".into(), Note);
    storage.finish_writing(PATIENCE);
    assert_eq!(disk.names(), ["note.ron", "second", "third"]);
    assert!(storage.has_stored::<Note>() == Some(true) && !storage.has_faults());
}

#[test]
fn a_refused_batch_is_not_tried_again_and_a_saved_one_replaces_what_had_failed() {
    let disk = Arc::new(SlowDisk::default());
    let storage = Storage::new(disk.clone(), Waker::default());
    let save_with = |other: &str| {
        let mut batch = Batch::default();
        batch.save(Note);
        batch.save_as(other.into(), Note);
        let receipt = storage.save_together(batch);
        storage.finish_writing(PATIENCE);
        receipt.outcome()
    };
    disk.is_full.store(true, Ordering::Relaxed);
    assert_eq!(save_with("refused"), Some(Err(msg!("storage-full"))));
    assert!(storage.has_stored::<Note>() == Some(true) && !storage.has_faults());
    storage.save(Note);
    storage.finish_writing(PATIENCE);
    assert_eq!(storage.has_stored::<Note>(), Some(false));

    disk.is_full.store(false, Ordering::Relaxed);
    assert_eq!(save_with("saved"), Some(Ok(())));
    assert_eq!(disk.names(), ["note.ron", "saved"]);
    assert_eq!(storage.has_stored::<Note>(), Some(true));
}
