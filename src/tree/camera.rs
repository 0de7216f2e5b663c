//! Which steps of the search are in view.

use std::ops::RangeInclusive;

/// More steps than this are shown as a map, and no longer as nodes.
const MOST_STEPS_AS_NODES: u64 = 1_200;
const SPANS: RangeInclusive<u64> = 16..=1_024;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Camera {
    zoom: Zoom,
    /// The step in the middle. With none, the view follows the search.
    centre: Option<u64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Zoom {
    /// The map, however few the steps are.
    Map,
    /// All steps so far.
    #[default]
    Whole,
    /// This many steps.
    Span(u64),
}

impl Camera {
    /// The step that the view is about.
    pub(crate) fn focus(self, now: u64) -> u64 {
        self.centre.map_or(now, |centre| centre.min(now))
    }

    pub(crate) fn shows_nodes(self, now: u64) -> bool {
        self.zoom != Zoom::Map && self.span(now) <= MOST_STEPS_AS_NODES
    }

    /// The steps in view. They may run past `now`, so that the view holds still while it fills.
    pub(crate) fn steps(self, now: u64) -> RangeInclusive<u64> {
        let Zoom::Span(span) = self.zoom else {
            let nodes = self.shows_nodes(now);
            return 0..=if nodes { MOST_STEPS_AS_NODES } else { now };
        };
        let start = match self.centre {
            Some(centre) if centre < now => centre.saturating_sub(span / 2),
            _ => (now - now % (span / 4)).saturating_sub(span / 4 * 3),
        };
        start..=start.saturating_add(span)
    }

    /// Halves the steps in view, around this one. From the map, it shows as many as nodes can.
    pub(crate) fn zoom_in(&mut self, now: u64, around: u64) {
        if self.zoom == Zoom::Map && now <= MOST_STEPS_AS_NODES {
            self.zoom = Zoom::Whole;
        } else {
            let span = 1 << (self.span(now) / 3 * 2).clamp(*SPANS.start(), *SPANS.end()).ilog2();
            self.zoom = Zoom::Span(span);
        }
        self.look_at(now, around);
    }

    pub(crate) fn zoom_out(&mut self, now: u64) {
        self.zoom = match self.zoom {
            Zoom::Span(span) if span < (now / 2).min(*SPANS.end()) => Zoom::Span(span * 2),
            Zoom::Span(_) => Zoom::Whole,
            Zoom::Whole if now > MOST_STEPS_AS_NODES => Zoom::Whole,
            Zoom::Whole | Zoom::Map => Zoom::Map,
        };
        if !matches!(self.zoom, Zoom::Span(_)) {
            self.centre = None;
        }
    }

    /// Moves by this part of the view's width: towards later steps if it is positive.
    pub(crate) fn pan(&mut self, now: u64, part: f64) {
        let distance = ((self.span(now) as f64 * part.abs()) as u64).max(1);
        // At either end of the search the focus is off centre, and the view must still move at once.
        let focus = self.focus(now);
        let middle = match self.zoom {
            Zoom::Span(span) => self.steps(now).start().saturating_add(span / 2),
            Zoom::Map | Zoom::Whole => focus,
        };
        if part < 0.0 {
            self.look_at(now, focus.min(middle).saturating_sub(distance));
        } else {
            self.look_at(now, focus.max(middle).saturating_add(distance));
        }
    }

    /// Centres this step. At `now` the view follows the search again.
    pub(crate) fn look_at(&mut self, now: u64, step: u64) {
        self.centre = Some(step).filter(|&step| step < now);
    }

    fn span(self, now: u64) -> u64 {
        match self.zoom {
            Zoom::Map | Zoom::Whole => now,
            Zoom::Span(span) => span,
        }
    }
}
