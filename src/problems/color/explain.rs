//! What is said about a colouring.

use super::picture;
use super::rules::Coloring;
use crate::player::Answer;
use crate::problems::shared::csp::{Assignment, ExplainCsp, Moment, Nouns};
use crate::scene::{COLOUR_NAMES, Scene, Spot, Window};
use crate::text::{capitalised, counted, lettered, printable, separated};

impl Coloring {
    pub(crate) fn short_name(&self, vertex: usize) -> String {
        printable(self.graph.name(vertex))
    }

    /// Colours go by their names while there are enough of those, and else by letters.
    fn color_name(&self, color: usize) -> Option<&'static str> {
        COLOUR_NAMES.get(..self.colors)?.get(color).copied()
    }

    /// The initial of a colour's name.
    pub(super) fn letter(&self, color: usize) -> Option<char> {
        Some(self.color_name(color)?.chars().next()?.to_ascii_uppercase())
    }
}

impl ExplainCsp for Coloring {
    fn nouns(&self) -> Nouns {
        Nouns {
            variable: "vertex",
            variables: "vertices",
            value: "colour",
            in_code: ["v", "colour"],
        }
    }

    fn name(&self, vertex: usize) -> String {
        let name = self.short_name(vertex);
        if name.starts_with(char::is_uppercase) { name } else { format!("vertex {name}") }
    }

    fn in_code(&self, vertex: usize) -> String {
        self.short_name(vertex)
    }

    fn symbol(&self, color: usize) -> String {
        self.letter(color).map_or_else(|| lettered(color), String::from)
    }

    fn phrase(&self, color: usize) -> String {
        self.color_name(color).map_or_else(|| format!("colour {}", lettered(color)), String::from)
    }

    fn question(&self) -> String {
        let vertices = match self.graph.vertex_count() {
            1 => "the one vertex".into(),
            many => format!("each of the {} vertices", separated(many)),
        };
        let colors = counted(self.colors as u64, "colour");
        format!("Colour {vertices} with {colors} to choose from, so that no two neighbours match.")
    }

    fn placing(&self, choice: Assignment) -> String {
        capitalised(&format!("{} gets {}", self.name(choice.variable), self.phrase(choice.value)))
    }

    fn lifting(&self, choice: Assignment) -> String {
        capitalised(&format!(
            "{} is no longer {}.",
            self.name(choice.variable),
            self.phrase(choice.value)
        ))
    }

    fn solved(&self) -> String {
        "Every vertex has a colour, and no two neighbours match.".into()
    }

    fn conflict(&self, choice: Assignment, culprit: Assignment) -> (&'static str, String) {
        let (name, color) = (capitalised(&self.name(choice.variable)), self.phrase(choice.value));
        (
            "neighbour",
            format!(
                "{name} cannot be {color}, because its neighbour {} is.",
                self.short_name(culprit.variable)
            ),
        )
    }

    fn scene(&self, moment: &Moment, window: Window) -> Scene {
        Scene::Network(picture::network(self, moment, window))
    }

    fn spot(&self, choice: Assignment) -> Spot {
        Spot::Index(choice.variable)
    }

    fn choices_at(&self, spot: Spot) -> Vec<Assignment> {
        let vertex = spot.index().filter(|&vertex| vertex < self.graph.vertex_count());
        vertex.map_or_else(Vec::new, |vertex| Assignment::all(vertex, self.colors).collect())
    }

    fn json(&self, choice: Assignment) -> serde_json::Value {
        serde_json::json!([self.graph.name(choice.variable), choice.value])
    }

    fn answer(&self, values: &[Option<usize>]) -> Answer {
        values.iter().map(|color| color.unwrap_or(usize::MAX)).collect()
    }
}
