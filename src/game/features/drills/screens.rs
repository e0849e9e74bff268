//! The ladder of drills, and the page of one that is being played.

use super::drilling::{Drilling, RestartDrill, ShowLastMistake, StartDrill};
use crate::{
    coach::Drill,
    game::{
        features::{
            arrows::arrow_row,
            puzzles::OTHER_PRACTICE,
            settings::ActiveSettings,
            study::{Evaluation, Notes, ShowsNotes, Try, tone_of, waiting},
        },
        prelude::*,
    },
    text::review::accuracy_percent,
};

pub fn plugin(app: &mut App) {
    app.add_screen::<LadderScreen, _>(list_page)
        .add_screen::<Drilling, _>(page);
    OTHER_PRACTICE.fill(app, 10, |_| {
        Some(ListItem::new(
            link(words::DRILLS, LadderScreen),
            words::DRILLS_ABOUT,
        ))
    });
}

#[derive(Component, Clone, Debug, PartialEq)]
#[require(ShowsNotes)]
struct LadderScreen;

fn list_page(notes: Res<Notes>) -> Page {
    let rung = |drill: Drill| {
        let best = notes.notebook.best_accuracy(drill);
        let (badge, task) = (
            best.map_or(Phrase::verbatim(""), words::percent),
            lessons::task(drill),
        );
        let facts = best.map(words::percent).into_iter().chain([task.clone()]);
        let label = Captioned::new(drill, compose::details(facts).unwrap_or(words::ELLIPSIS));
        let card = Card {
            board: drill.board(),
            title: drill.into(),
            badge: (badge, Tone::Good),
            lines: vec![task],
            control: Some(Control::new(label, StartDrill(drill))),
        };
        Block::Card(card)
    };
    let mut blocks = Vec::from_iter(Drill::ladder().map(rung));
    blocks.insert(blocks.len() / 2, Block::NextColumn);
    sheet(words::DRILLS, blocks)
}

fn page(
    drilling: Single<&Drilling>,
    evaluation: Res<Evaluation>,
    settings: Res<ActiveSettings>,
) -> Page {
    let (drill, is_won) = (drilling.drill, drilling.drill.is_won(&drilling.board()));
    let percent = drilling.accuracy.so_far().map(accuracy_percent);
    let accuracy = Captioned::new(
        words::ACCURACY,
        percent.map_or(words::ELLIPSIS, words::percent),
    );
    let again = Control::new(words::DRILL_AGAIN, RestartDrill).enabled_if(drilling.moves() > 0);
    let mut rest_of_ladder = Drill::ladder().skip_while(|&other| other != drill);
    let next = rest_of_ladder.nth(1).filter(|_| is_won);
    let next = next.map(|next| Control::new(words::PUZZLE_NEXT, StartDrill(next)));
    let (main, again) = match (drilling.question(), next) {
        (Some(_), _) => (None, Some(again)),
        (None, Some(next)) => (Some(next), Some(again)),
        (None, None) => (Some(again), None),
    };
    let on_confirm = main.as_ref().and_then(|main| main.intent.clone());
    let mistake =
        (drilling.last_mistake).map(|_| Control::new(words::DRILL_MISTAKE, ShowLastMistake));
    let controls = [main.map(Control::primary), again, mistake];
    let controls = Vec::from_iter(controls.into_iter().flatten());
    let rows = controls.chunks(2).map(|row| buttons(row.to_vec()));
    let page = study(
        drill,
        accuracy,
        arrow_row(&settings, !drilling.has_ended(), Try::Move),
    );
    let page = page.and([remark(&drilling, &evaluation)]).and(rows);
    Page { on_confirm, ..page }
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
    let graded = Phrase::from(Captioned::new(ranked.grade, verdict.clone()));
    let more = match (drilling.question(), ranked.chance) {
        (None, _) if drill.is_won(&board) => {
            let won = words::you_win(advice::tile(drill.target()));
            return comment(won, graded, Tone::Good);
        }
        (None, _) => return comment(words::GAME_OVER, graded, Tone::Bad),
        // With no chance to go by, every safe move would be called the best.
        (Some(_), None) if drill.is_broken(&board) => {
            let advice = ranked.grade.is_sound().then_some(words::DRILL_MEND);
            return comment(words::DRILL_BROKEN, advice.unwrap_or(graded), Tone::Bad);
        }
        (Some(question), None) => advice::whose_chance(&question, ranking),
        (Some(_), Some(_)) if drill.is_broken(&board) => words::DRILL_BROKEN,
        (Some(_), Some(chance)) => {
            let whose = advice::chance_of_goal(chance.goal);
            Captioned::new(whose, advice::chance_of_tile(chance)).into()
        }
    };
    let text = compose::and_then(verdict, compose::sentence(more));
    comment(ranked.grade, text, tone_of(ranked.grade))
}
