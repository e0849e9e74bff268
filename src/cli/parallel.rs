//! Long runs: every core, and a progress bar on a terminal.

use std::{num::NonZero, sync::Mutex, thread};

use indicatif::{ProgressBar, ProgressStyle};

pub fn progress_bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent}% {eta}");
    let bar = ProgressBar::new(steps).with_style(style.expect("a valid template"));
    bar.tick();
    bar
}

/// Shares the items out among threads, and returns what each thread has gathered.
pub fn gather<Item, State: Send>(
    items: impl ExactSizeIterator<Item = Item> + Send,
    threads: Option<NonZero<u16>>,
    start: impl Fn() -> State + Sync,
    work: impl Fn(&mut State, Item) + Sync,
) -> Vec<State> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let threads = threads
        .map_or(cores, |count| count.get().into())
        .min(items.len());
    let bar = progress_bar(items.len() as u64);
    let items = Mutex::new(items);
    let run = || {
        let mut state = start();
        let next = || items.lock().ok()?.next();
        while let Some(item) = next() {
            work(&mut state, item);
            bar.inc(1);
        }
        state
    };
    let states = thread::scope(|scope| {
        // This thread works too, so the run ends even where no other can be started.
        let helpers: Vec<_> = (1..threads)
            .map_while(|_| thread::Builder::new().spawn_scoped(scope, run).ok())
            .collect();
        let join =
            |helper: thread::ScopedJoinHandle<State>| helper.join().expect("no thread panics");
        [run()]
            .into_iter()
            .chain(helpers.into_iter().map(join))
            .collect()
    });
    bar.finish_and_clear();
    states
}
