//! One slide, checked against the engine.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::caption::SlideFigures;
use super::script::{Draft, ScriptEntry};
use super::stop::Stop;
use crate::search::Budget;
use crate::settings::{CompareOptions, Request, Settings, ViewOptions};
use crate::teaching::question::Guess;
use crate::teaching::{Question, Race};
use crate::text::{Notation, quoted};

/// The columns that each text may take, so that it fits on a screen of 80×24.
const CAPTION_ROOM: usize = 200;
const PROMPT_ROOM: usize = 120;
const OPTION_ROOM: usize = 48;

pub(crate) struct Slide {
    /// As the lesson has it.
    pub(crate) command: String,
    pub(crate) settings: Settings,
    pub(crate) showing: Showing,
    pub(crate) view: ViewOptions,
    /// It opens at this step,
    pub(crate) from: u64,
    /// and plays up to this one.
    pub(crate) until: u64,
    /// With a question, it is the explanation of the answer.
    pub(crate) caption: String,
    pub(crate) question: Option<Question>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Showing {
    Search,
    WholeTree,
    Race(CompareOptions),
}

impl Slide {
    /// The files that it names are looked for in `folder`.
    pub(super) fn new(
        draft: &Draft,
        folder: &Path,
        notation: Option<Notation>,
        budget: Budget,
    ) -> Result<Self> {
        let show = &draft.show;
        let mut slide = Self::showing(&show.value, folder).map_err(|error| show.fault(error))?;
        if let (Some(notation), None) = (notation, slide.settings.request().notation) {
            slide.settings =
                slide.settings.in_notation(notation).map_err(|error| show.fault(error))?;
        }
        let say = draft
            .get("say")
            .ok_or_else(|| show.fault("this slide has no caption; add a \"say:\" line"))?;
        if let Some(open) = draft.get("open") {
            slide.open(&open.value).map_err(|error| open.fault(error))?;
        }
        let step = draft.get("step");
        let on_step = |error| step.unwrap_or(show).fault(error);
        let [from, to] = slide.stops(step).map_err(on_step)?;

        let (mut race, mut player);
        let (first, last, searches) = if let Showing::Race(options) = &slide.showing {
            race = Race::new(slide.settings.clone(), options.clone())
                .map_err(|error| show.fault(error))?;
            let is_unplaced =
                race.is_duel() && step.is_none() && slide.view.step.is_none() && !slide.view.play;
            let [from, to] = if is_unplaced {
                [Stop::first_difference(&mut race, budget).map_err(on_step)?; 2]
            } else {
                [from, to]
            };
            let [first, last] =
                [from, to].map(|stop| stop.find_in_race(&mut race, budget).map_err(on_step));
            (first?, last?, race.contestants.iter().map(|one| (&*one.name, &*one.player)).collect())
        } else {
            player = slide.settings.player_for(&slide.view);
            let [first, last] =
                [from, to].map(|stop| stop.find(&mut *player, budget).map_err(on_step));
            (first?, last?, vec![("", &*player)])
        };
        if first > last {
            return Err(on_step(anyhow::anyhow!(
                "the range runs backwards, from step {first} to step {last}"
            )));
        }
        (slide.from, slide.until) = (first, last);

        let figures = SlideFigures { settings: &slide.settings, step: last, searches, budget };
        let caption = figures.fill(&say.value, CAPTION_ROOM).map_err(|error| say.fault(error))?;
        let question = slide.question(draft, &figures)?;
        let question =
            question.map(|question| Question { explanation: caption.clone(), ..question });
        Ok(Self { caption, question, ..slide })
    }

    fn showing(command: &str, folder: &Path) -> Result<Self> {
        let words = shlex::split(command).context("a quote is not closed")?;
        let words = words.strip_prefix(&["unchoose".into()]).unwrap_or(&words);
        let (request, view, showing) = match words.strip_prefix(&["compare".into()]) {
            Some(words) => {
                let (request, options) = Request::parse::<CompareOptions>(words.into())?;
                ensure!(
                    options.format.is_none() && options.sizes.is_none(),
                    "--format and --sizes print a table, and a slide shows the race"
                );
                (request, options.view.clone(), Showing::Race(options))
            }
            None => {
                let (request, view) = Request::parse::<ViewOptions>(words.into())?;
                (request, view, Showing::Search)
            }
        };
        Ok(Self {
            command: command.into(),
            settings: Settings::load(request.relative_to(folder)?)?,
            showing,
            view,
            from: 0,
            until: 0,
            caption: String::new(),
            question: None,
        })
    }

    fn open(&mut self, what: &str) -> Result<()> {
        ensure!(what == "tree", "found {}, expected \"open: tree\"", quoted(what));
        ensure!(self.showing == Showing::Search, "a race has no one tree to open");
        self.showing = Showing::WholeTree;
        Ok(())
    }

    fn stops(&self, step: Option<&ScriptEntry>) -> Result<[Stop; 2]> {
        let Some(step) = step else {
            let from = Stop::step(self.view.step.unwrap_or(self.settings.opening_step()));
            return Ok([from, if self.view.play { Stop::End } else { from }]);
        };
        ensure!(
            self.view.step.is_none_or(|step| step == 0) && !self.view.play,
            "the command has --step or --play already; use those or \"step:\", not both"
        );
        Stop::range(&step.value)
    }

    fn question(&self, draft: &Draft, figures: &SlideFigures) -> Result<Option<Question>> {
        let answers: Vec<_> =
            draft.entries.iter().filter(|entry| matches!(entry.key, "right" | "wrong")).collect();
        let Some(ask) = draft.get("ask") else {
            return answers.first().map_or(Ok(None), |answer| {
                Err(answer.fault("this slide has an answer, but no \"ask:\" line"))
            });
        };
        if self.showing != Showing::Search {
            return Err(ask.fault(
                "a question stands beside one board, so it cannot go with a race or the whole tree",
            ));
        }
        let right = answers.iter().position(|answer| answer.key == "right");
        let right = right.filter(|_| (2..=Question::MOST_OPTIONS).contains(&answers.len()));
        let right = right.ok_or_else(|| {
            ask.fault("a question needs one \"right:\" line, and one to three \"wrong:\" lines")
        })?;
        let fill = |entry: &ScriptEntry, room| {
            figures.fill(&entry.value, room).map_err(|error| entry.fault(error))
        };
        let options = answers.iter().map(|answer| fill(answer, OPTION_ROOM).map(Guess::new));
        Ok(Some(Question::new(fill(ask, PROMPT_ROOM)?, options.collect::<Result<_>>()?, right)))
    }
}
