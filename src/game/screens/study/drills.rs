//! The ladder of endgames, and one being played.

use super::ranked_moves::{tone_of, waiting};
use crate::{
    coach::Drill,
    game::{
        screens::parts::{buttons, comment, sheet, study},
        study::{Drilling, Evaluation, Notes, StartDrill, StudyBoard},
        ui::{Block, Control, ListItem, Page, Tone},
    },
    text::{Phrase, advice, compose, lessons, review::accuracy_percent, words},
};

pub fn list_page(notes: &Notes) -> Page {
    let rung = |drill: Drill| {
        let best = notes.notebook.best_accuracy(drill);
        Block::ListItem(ListItem {
            control: Control::new(drill, StartDrill(drill)),
            badge: best.map(words::percent),
            detail: lessons::task(drill),
            tone: best.map_or(Tone::Plain, |_| Tone::Good),
        })
    };
    let mut blocks = Vec::from_iter(Drill::ladder().map(rung));
    blocks.insert(blocks.len() / 2, Block::NextColumn);
    sheet(words::DRILLS, blocks)
}

pub fn page(drilling: &Drilling, evaluation: &Evaluation) -> Page {
    let (drill, is_won) = (drilling.drill, drilling.drill.is_won(&drilling.board()));
    let accuracy: Phrase = words::Captioned {
        caption: words::ACCURACY,
        value: drilling
            .accuracy
            .so_far()
            .map(accuracy_percent)
            .map_or(words::ELLIPSIS, words::percent),
    }
    .into();
    let again = Control::new(words::DRILL_AGAIN, StartDrill(drill));
    let next = Drill::ladder().skip_while(|&other| other != drill).nth(1);
    let (remark, mut controls) = match (&drilling.verdict, drilling.question()) {
        (_, Some(question)) if evaluation.has_failed(question) => (
            comment(words::ELLIPSIS, waiting(evaluation, question), Tone::Plain),
            vec![again],
        ),
        (_, None) if is_won => (
            comment(
                words::you_win(advice::tile(drill.target())),
                accuracy.clone(),
                Tone::Good,
            ),
            Vec::from_iter(
                (next.map(|next| Control::new(words::PUZZLE_NEXT, StartDrill(next)).primary()))
                    .into_iter()
                    .chain([again]),
            ),
        ),
        (_, None) => (
            comment(words::GAME_OVER, accuracy.clone(), Tone::Bad),
            vec![again.primary()],
        ),
        (Some((ranking, ranked)), _) => {
            let chance = ranked.chance.map(|chance| {
                let caption = advice::chance_of_goal(chance.goal);
                compose::sentence(words::Captioned {
                    caption,
                    value: advice::chance_of_tile(chance),
                })
            });
            let text = chance
                .into_iter()
                .fold(advice::verdict(ranking, ranked), compose::and_then);
            (
                comment(ranked.grade, text, tone_of(ranked.grade)),
                Vec::new(),
            )
        }
        (None, _) => (
            comment(words::PUZZLE_TASK, lessons::task(drill), Tone::Plain),
            Vec::new(),
        ),
    };
    controls.extend(
        drilling
            .last_mistake
            .map(|question| Control::new(words::DRILL_MISTAKE, StudyBoard(question))),
    );
    let rows = controls.chunks(2).map(|row| buttons(row.to_vec()));
    study(drill, accuracy, [remark].into_iter().chain(rows))
}
