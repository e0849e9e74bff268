//! Small boards: on a card beside some lines of text, and in a picture of a move.

use super::painter::*;
use crate::rules::Board;

/// The distance from the top of one row of cards to the top of the next.
pub const CARD_ROW_PITCH: f32 = 124.0;
const LARGE_SIDE: f32 = 124.0;
const SMALL_SIDE: f32 = 92.0;
/// On a smaller tile, the colour says more than a number could.
const SMALLEST_NUMBERED_TILE: f32 = 13.0;

impl Painter<'_, '_> {
    pub fn card_row(&mut self, parent: Entity, cards: &[Card], across: usize, first: usize) {
        let line = node().height(CARD_ROW_PITCH - BLOCK_GAP).gap(BLOCK_GAP);
        let line = self.add(parent, line);
        for place in 0..across {
            let cell = self.add(line, column(0.0).filling());
            if let Some(card) = cards.get(place) {
                self.card(cell, card, first + place);
            }
        }
    }

    /// Leaves room for rows that are not drawn, less the gap that any block brings with it.
    pub fn unseen_rows(&mut self, root: Entity, rows: usize) {
        let room = node().height(rows as f32 * CARD_ROW_PITCH).unshrunk();
        (self.commands.entity(root)).insert(room.margin(UiRect::bottom(px(-BLOCK_GAP))));
    }

    pub fn picture(&mut self, parent: Entity, picture: &Picture) {
        let (surface, accent) = (self.style.theme.surface, self.style.theme.accent);
        let frame = self.add_filled(parent, column(8.0).boxed(), surface.fill);
        let line = self.add(frame, row().centred().gap(10.0));
        let side = picture.after.map_or(150.0, |_| 108.0);
        self.small_board(line, &picture.before, side);
        if let Some((direction, after)) = picture.after {
            self.add_icon(line, Icon::Arrow(direction), accent.fill);
            self.small_board(line, &after, side);
        }
        self.regular(frame, &picture.caption, BODY, surface.ink);
    }

    pub fn card(&mut self, parent: Entity, card: &Card, index: usize) {
        let (theme, is_listed) = (self.style.theme.clone(), card.control.is_some());
        let frame = row().boxed().gap(8.0).growing().min_height(0.0);
        let frame = self.add_filled(parent, frame, theme.surface.fill);
        if let Some(control) = &card.control {
            let control = self.control(control, index);
            self.commands.entity(frame).insert(control);
        }
        let side = if is_listed { SMALL_SIDE } else { LARGE_SIDE };
        self.small_board(frame, &card.board, side);

        // Unstretched, the text's height can be measured as if it had no width, which would put it above the card.
        let words = column(0.0).with(|it| it.align_self = AlignSelf::Stretch);
        let words = self.add(frame, words.filling().centred().aligned(AlignItems::Start));
        let top = row().with(|it| (it.width, it.row_gap) = (percent(100), px(0)));
        let top = self.add(words, top.spread().gap(4.0).wrapping_if(!is_listed));
        let title = self.style.bold(&card.title, HEADING, theme.surface.ink);
        self.card_line(top, title, !is_listed);
        let (badge, tone) = &card.badge;
        let badge = self.style.bold(badge, SMALL, theme.toned(*tone));
        self.card_line(top, badge, !is_listed);
        // A card in a list has a fixed height, with room for only its last line to wrap.
        for (line, number) in card.lines.iter().zip(1..) {
            let line = self.style.regular(line, SMALL, theme.quiet_ink);
            self.card_line(words, line, !is_listed || number == card.lines.len());
        }
    }

    fn card_line(&mut self, parent: Entity, text: StyledText, may_wrap: bool) {
        let wrapping = TextLayout::linebreak(LineBreak::WordOrCharacter);
        let within_card = node().with(|it| it.max_width = percent(100));
        match may_wrap {
            true => _ = self.add(parent, (text, wrapping, within_card)),
            false => self.one_line(parent, text, 0.0),
        }
    }

    /// Draws a board whose longer side is `side`.
    pub fn small_board(&mut self, frame: Entity, tiles: &Board, side: f32) {
        let (theme, size) = (self.style.theme.clone(), tiles.size());
        let count = size.longer_side() as f32;
        let snap = |length: f32| (length * self.style.layout.density).round().max(1.0);
        let gap = snap(side / 11.0 / count) / self.style.layout.density;
        let pitch = snap((side - 2.0 * gap) / count) / self.style.layout.density;
        let (tile, length) = (pitch - gap, |cells: usize| pitch * cells as f32 + 2.0 * gap);
        let spare = |cells: usize| px((length(size.longer_side()) - length(cells)) / 2.0);
        // The board takes the room of a square, so that what stands beside it lines up.
        let board = node().sized(px(length(size.columns())), px(length(size.rows())));
        let board = board.margin(UiRect::axes(spare(size.columns()), spare(size.rows())));
        let board = board
            .unshrunk()
            .rounded(gap * 1.5 + tile * TILE_RADIUS_SHARE);
        let board = self.add_filled(frame, board, theme.board);
        for (cell, &exponent) in tiles.cells().iter().enumerate() {
            let node = node_at(rect(place_of(cell, size) * pitch + gap * 1.5, tile, tile));
            let node = node.rounded(tile * TILE_RADIUS_SHARE);
            let fill = match exponent {
                // A board with no tile is the picture of a size, whose cells must stand out.
                0 if tiles.highest() == 0 => theme.tile(2).fill,
                0 => theme.cell,
                _ => theme.tile(exponent).fill,
            };
            let square = self.add_filled(board, node.centred(), fill);
            if exponent != 0 && tile >= SMALLEST_NUMBERED_TILE {
                self.add(square, self.style.tile_number(exponent, tile * 1.1));
            }
        }
    }
}
