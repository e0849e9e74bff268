//! The ladder of endgames, and one being played.

use super::ranked_moves::{tone_of, waiting};
use crate::{
    coach::Drill,
    game::{
        screens::parts::{buttons, comment, sheet, study},
        study::{Drilling, Evaluation, Notes, RestartDrill, ShowLastMistake, StartDrill},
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
    let again = Control::new(words::DRILL_AGAIN, RestartDrill).enabled_if(drilling.moves() > 0);
    let next = Drill::ladder()
        .skip_while(|&other| other != drill)
        .nth(1)
        .filter(|_| is_won);
    let next = next.map(|next| Control::new(words::PUZZLE_NEXT, StartDrill(next)));
    let (main, again) = match (drilling.question(), next) {
        (Some(_), _) => (None, Some(again)),
        (None, Some(next)) => (Some(next), Some(again)),
        (None, None) => (Some(again), None),
    };
    let on_confirm = main.as_ref().and_then(|main| main.intent.clone());
    let mistake =
        (drilling.last_mistake).map(|_| Control::new(words::DRILL_MISTAKE, ShowLastMistake));
    let controls = Vec::from_iter(
        [main.map(Control::primary), again, mistake]
            .into_iter()
            .flatten(),
    );
    let rows = controls.chunks(2).map(|row| buttons(row.to_vec()));
    Page {
        on_confirm,
        ..study(
            drill,
            accuracy,
            [remark(drilling, evaluation)].into_iter().chain(rows),
        )
    }
}

/// What the coach says of the last move, and of the drill's end.
fn remark(drilling: &Drilling, evaluation: &Evaluation) -> Block {
    let (drill, board) = (drilling.drill, drilling.board());
    if let Some(question) = drilling
        .question()
        .filter(|&question| evaluation.has_failed(question))
    {
        return comment(words::ELLIPSIS, waiting(evaluation, question), Tone::Plain);
    }
    let Some((ranking, ranked)) = &drilling.verdict else {
        return comment(words::PUZZLE_TASK, lessons::task(drill), Tone::Plain);
    };
    let verdict = advice::verdict(ranking, ranked);
    let graded = words::Captioned {
        caption: ranked.grade,
        value: verdict.clone(),
    };
    let text = match (drilling.question(), ranked.chance) {
        (None, _) if drill.is_won(&board) => {
            return comment(
                words::you_win(advice::tile(drill.target())),
                graded,
                Tone::Good,
            );
        }
        (None, _) => return comment(words::GAME_OVER, graded, Tone::Bad),
        // With no chance to go by, every safe move would be called the best.
        (Some(_), None) if drill.is_broken(&board) => {
            let text = if ranked.grade.is_sound() {
                words::DRILL_MEND
            } else {
                graded.into()
            };
            return comment(words::DRILL_BROKEN, text, Tone::Bad);
        }
        (Some(question), None) => compose::and_then(
            verdict,
            compose::sentence(advice::whose_chance(&question, ranking)),
        ),
        (Some(_), Some(_)) if drill.is_broken(&board) => {
            compose::and_then(verdict, compose::sentence(words::DRILL_BROKEN))
        }
        (Some(_), Some(chance)) => {
            let (caption, value) = (
                advice::chance_of_goal(chance.goal),
                advice::chance_of_tile(chance),
            );
            compose::and_then(
                verdict,
                compose::sentence(words::Captioned { caption, value }),
            )
        }
    };
    comment(ranked.grade, text, tone_of(ranked.grade))
}
