//! Where the time went, in a game that came with the times of its moves.

use super::replay::ReplayControl;
use crate::game::prelude::*;

const MOST_BARS: usize = 60;

pub fn move_times(times: &[u32]) -> Vec<Block> {
    let Some((slowest, &longest)) = times.iter().enumerate().max_by_key(|&(_, time)| time) else {
        return Vec::new();
    };
    let sum = |times: &[u32]| times.iter().copied().fold(0, u32::saturating_add);
    let bars = Vec::from_iter(times.chunks(times.len().div_ceil(MOST_BARS)).map(sum));
    let tallest = bars.iter().copied().fold(1, u32::max);
    vec![
        Block::Plot(Plot {
            description: words::time_plot(games::duration(sum(&bars))),
            heights: Vec::from_iter(bars.iter().map(|&bar| bar as f32 / tallest as f32)),
            ends: vec![1usize.into(), words::move_count(times.len())],
        }),
        button(
            words::slowest_move(games::move_time(longest)),
            ReplayControl::Seek(slowest),
        ),
    ]
}
