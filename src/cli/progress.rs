//! A progress bar, which shows only on a terminal.

use indicatif::{ProgressBar, ProgressStyle};

pub fn progress_bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent}% {eta}");
    let bar = ProgressBar::new(steps).with_style(style.expect("a valid template"));
    bar.tick();
    bar
}
