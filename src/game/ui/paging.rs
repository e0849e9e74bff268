//! Puts a page on show, and keeps the player's place on it.
//!
//! The focus follows its control while a page changes. When another page covers it, a bookmark keeps the
//! focus and the scroll until the player comes back.

use bevy::prelude::*;

use super::{
    control::Control,
    focus::Focus,
    page::{Page, PageId, PageKind},
    scroll::ScrollState,
};
use crate::{game::core::*, text::words};

/// The first control under a sheet's title bar.
const FIRST_IN_BODY: usize = 1;

pub fn plugin(app: &mut App) {
    app.insert_resource(Page::new(PageKind::Toolbar, words::TITLE, Vec::new()));
}

/// Where the player was on a page that another has covered.
pub struct Bookmark {
    page: PageId,
    focused: Option<(usize, Control)>,
    scroll_offset: f32,
}

pub fn show_page(
    In(mut new): In<Page>,
    mut page: ResMut<Page>,
    mut focus: ResMut<Focus>,
    mut scroll: ResMut<ScrollState>,
    mut arrangement: ResMut<Arrangement>,
    mut covered: Local<Vec<Bookmark>>,
) {
    new.serial = page.serial;
    if new == *page {
        return;
    }
    let here = Bookmark {
        page: page.id,
        focused: focus
            .0
            .and_then(|index| Some((index, page.controls().nth(index)?.clone()))),
        scroll_offset: scroll.offset,
    };
    if new.id == page.id {
        focus.0 = here.focus_on(&new);
    } else {
        new.serial += 1;
        let came_by_keys = focus.0.is_some();
        covered.extend((new.id.depth > page.id.depth).then_some(here));
        let uncovered = covered
            .extract_if(.., |mark| mark.page.depth >= new.id.depth)
            .find(|mark| mark.page == new.id);
        covered.retain(|mark| mark.page.depth < new.id.depth);
        focus.0 = match &uncovered {
            Some(mark) => mark.focus_on(&new),
            None => (came_by_keys && new.kind == PageKind::Sheet)
                .then(|| FIRST_IN_BODY.min(last_index(&new))),
        };
        *scroll = ScrollState {
            offset: uncovered.map_or(0.0, |mark| mark.scroll_offset),
            ..default()
        };
    }
    *arrangement = new.arrangement();
    *page = new;
}

impl Bookmark {
    /// The same control wherever it now is, or else whatever has taken its place.
    fn focus_on(&self, page: &Page) -> Option<usize> {
        let (index, control) = self.focused.as_ref()?;
        let in_place = page
            .controls()
            .nth(*index)
            .filter(|there| there.is_like(control))
            .map(|_| *index);
        let elsewhere = || {
            page.controls()
                .position(|other| other.intent == control.intent)
        };
        Some(
            in_place
                .or_else(elsewhere)
                .unwrap_or((*index).min(last_index(page))),
        )
    }
}

fn last_index(page: &Page) -> usize {
    page.controls().count().saturating_sub(1)
}
