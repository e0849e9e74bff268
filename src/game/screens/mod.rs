//! What each screen says and offers, as a system that returns a [`Page`](super::ui::Page).

mod describe;
mod games;
mod options;
mod parts;
mod play;
mod study;

pub use describe::plugin;
#[cfg(test)]
pub use play::dock::Dock;
