//! A question for the class: its card beside the board, and what is said of the answer.

use ratatui::layout::{Margin, Rect};

use super::narration::say;
use super::{stage, status, timeline, title};
use crate::teaching::{Question, Response, Score};
use crate::theme::Accent;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, row};
use crate::tui::session::Session;

/// The columns before an option's text: its sign and its fingers.
const KEY_WIDTH: u16 = 6;

/// The board with the question beside it.
pub(crate) fn draw(
    canvas: &mut Canvas,
    session: &Session,
    asked: &Question,
    response: Response,
    score: Score,
) {
    let bands = session.bands(true);
    let is_open = response == Response::Awaited;
    let card =
        stage::draw_board_and_card(canvas, bands, asked.subject.filter(|_| is_open), |window| {
            let scene = session.player.scene(window);
            if is_open { asked.pose(scene) } else { scene }
        });
    draw_card(canvas, card, asked, response, score);
    draw_words(canvas, bands.narration, asked, response);
    status::draw(canvas, bands.status, session.player.position().totals);
    // The gauge and the timeline would tell how near a solution or the end is.
    if is_open {
        title::draw_name(canvas, bands.title, &session.settings.title(), &session.settings.how());
    } else {
        title::draw(canvas, bands.title, session);
        timeline::draw(canvas, bands.timeline, session);
    }
}

fn draw_card(
    canvas: &mut Canvas,
    area: Rect,
    question: &Question,
    response: Response,
    score: Score,
) {
    let skin = canvas.skin;
    let remark = match score {
        Score { answered: 0, .. } => String::new(),
        Score { right, answered } => format!("score {right} of {answered}"),
    };
    let inner = canvas.pane(area, "Predict", &remark).inner(Margin::new(1, 0));
    let prompt = canvas.wrap(&question.prompt, inner.width.into(), 0);
    let room = inner.width.saturating_sub(KEY_WIDTH).into();
    let options: Vec<_> =
        question.options.iter().map(|guess| canvas.wrap(&guess.text, room, 0)).collect();
    let spare = usize::from(inner.height).saturating_sub(prompt.len() + options.concat().len());
    let gap = usize::from(spare >= options.len());

    let mut y = usize::from(spare > options.len());
    for line in &prompt {
        canvas.text(row(inner, y), line, skin.strong());
        y += 1;
    }
    for (index, lines) in options.iter().enumerate() {
        y += gap;
        let (sign, accent) = match response {
            Response::Awaited => (' ', Some(Accent::Place)),
            _ if index == question.right => ('◆', Some(Accent::Solution)),
            Response::Guessed(guess) if guess == index => ('✗', Some(Accent::Prune)),
            _ => (' ', None),
        };
        let style = match accent {
            _ if response == Response::Awaited => skin.strong(),
            Some(accent) => skin.accent(accent),
            None => skin.muted(),
        };
        let rest = canvas.text(row(inner, y), &sign.to_string(), style);
        let stroke = if skin.ascii { "|" } else { "▌" };
        canvas.text(
            rest,
            &Question::fingers(index).replace('|', stroke),
            accent.map_or(style, |accent| skin.accent(accent)),
        );
        for line in lines {
            let area = row(inner, y);
            canvas.text(
                Rect { x: area.x + KEY_WIDTH, width: area.width.saturating_sub(KEY_WIDTH), ..area },
                line,
                style,
            );
            canvas.on_click(area, Action::Pick(index));
            y += 1;
        }
    }
}

/// In place of the narration, which would give the answer away.
fn draw_words(canvas: &mut Canvas, area: Rect, question: &Question, response: Response) {
    let (badge, accent) = match response {
        Response::Awaited => {
            let how = "Vote with one finger for each stroke. That number, 1 to 4, is the key. PageDown reveals without scoring.".into();
            return say(canvas, area, "? YOUR GUESS", Accent::Narrow, &[how]);
        }
        Response::Revealed => ("ANSWER", Accent::Place),
        Response::Guessed(guess) if guess == question.right => ("◆ RIGHT", Accent::Solution),
        Response::Guessed(_) => ("✗ NOT QUITE", Accent::Prune),
    };
    say(canvas, area, badge, accent, std::slice::from_ref(&question.explanation));
}
