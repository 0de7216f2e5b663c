//! What the labels of a table say that its columns hold.

const STARTS: [&str; 4] = ["source", "src", "from", "origin"];
const FINISHES: [&str; 5] = ["target", "dst", "dest", "destination", "to"];
const LISTS: [&str; 8] = [
    "neighbour",
    "neighbours",
    "neighbor",
    "neighbors",
    "adjacent",
    "borders",
    "conflicts",
    "connections",
];
/// These label vertices too, but may be their names.
const VERTICES: [&str; 23] = [
    "home", "away", "student", "person", "friend", "user", "follower", "start", "end", "head",
    "tail", "parent", "child", "first", "second", "node", "vertex", "id", "name", "region",
    "country", "state", "city",
];
/// These label a column too, but only its standing apart from the rows shows that they are no names.
const NOUNS: &str = "actor airport area arrival border character chemical clash class conflict \
    connection county course department departure district employee enemy exam guest item left \
    link location loser manager module opponent page place player province receiver right room \
    sender site station subject task teacher team tower town winner zone \
    fach knoten kurs land nach nachbar nachbarland ort quelle stadt von ziel \
    arrivée cours départ pays région sommet ville voisin \
    cidade ciudad curso destino nodo origem origen país provincia vecino vizinho vértice \
    città paese regione vicino naar stad kraj miasto город откуда страна 起点 城市 国家";
const TITLES: [&str; 10] = [
    "graph",
    "digraph",
    "map",
    "edges",
    "edgelist",
    "adjacency",
    "adjlist",
    "homework",
    "exercise",
    "example",
];
const COUNTS: [&str; 7] = ["number", "num", "n", "no", "count", "total", "#"];
const TIMES: [&str; 5] = ["date", "time", "datetime", "timestamp", "year"];
/// The marks that tell `node1` from `node2`.
const TWINS: [(&str, &str); 3] = [("1", "2"), ("a", "b"), ("u", "v")];

/// A label as words in small letters, so that `FromCity`, `from_city` and `From city` are alike.
pub(super) struct Label {
    words: Vec<String>,
}

impl Label {
    pub(super) fn new(text: &str) -> Self {
        let symbols = Vec::from_iter(text.replace('№', "#").chars());
        let runs = symbols.chunk_by(|a, b| {
            a.is_numeric() && b.is_numeric()
                || a.is_alphabetic() && b.is_alphabetic() && !(a.is_lowercase() && b.is_uppercase())
        });
        let words = runs.filter(|run| run[0].is_alphanumeric() || run[0] == '#');
        Self { words: words.map(|word| String::from_iter(word).to_lowercase()).collect() }
    }

    fn has(&self, wanted: &[&str]) -> bool {
        self.words.iter().any(|word| is_among(word, wanted))
    }

    /// Its words but for "from", "to" and their kin.
    pub(super) fn subject(&self) -> Vec<&str> {
        let words = self.words.iter().map(String::as_str);
        words.filter(|word| !is_among(word, &STARTS) && !is_among(word, &FINISHES)).collect()
    }

    /// As "source" is to "target", and "to_id" to "fromNodeId".
    pub(super) fn is_opposite_of(&self, other: &Self) -> bool {
        self.has(&STARTS) && other.has(&FINISHES) || self.has(&FINISHES) && other.has(&STARTS)
    }

    /// As "country_code" is by "country_border_code".
    pub(super) fn is_bordered_by(&self, other: &Self) -> bool {
        let rest = other.words.iter().filter(|word| *word != "border");
        self.words.len() > 1 && other.words.len() > self.words.len() && rest.eq(&self.words)
    }

    /// As "Team A" is of "Team B". The result is what they share: "team".
    pub(super) fn twin_stem(&self, other: &Self) -> Option<String> {
        let ((mark, stem), (other_mark, other_stem)) =
            (self.words.split_last()?, other.words.split_last()?);
        (stem == other_stem && TWINS.contains(&(mark, other_mark))).then(|| stem.concat())
    }

    /// As "node7" is like "node1", and "Team C" like "Team A".
    pub(super) fn is_in_series_with(&self, other: &Self) -> bool {
        let kind = |mark: &str| (mark.len() <= 2).then(|| mark.starts_with(char::is_numeric));
        let parts = self.words.split_last().zip(other.words.split_last());
        parts.is_some_and(|((mark, stem), (other_mark, other_stem))| {
            stem == other_stem && kind(mark) == kind(other_mark)
        })
    }

    pub(super) fn first_word(&self) -> &str {
        self.words.first().map_or("", String::as_str)
    }

    pub(super) fn may_be_of_vertices(&self) -> bool {
        is_among(self.first_word(), &[&VERTICES[..], &STARTS, &FINISHES].concat())
    }

    /// As "Course" and "Neighbours" are, but not "Kansas City".
    pub(super) fn is_a_usual_noun(&self) -> bool {
        let [word] = &self.words[..] else { return false };
        let is_the_word =
            |noun: &str| word.strip_suffix('s').unwrap_or(word) == noun || word == noun;
        NOUNS.split(' ').any(is_the_word) || self.may_be_of_vertices() || self.is_of_neighbours()
    }

    pub(super) fn is_a_title(&self) -> bool {
        self.has(&TITLES) || TITLES.contains(&self.words.concat().as_str())
    }

    /// "Borders" and "adjacent_to", but not "number of borders".
    pub(super) fn is_of_neighbours(&self) -> bool {
        self.has(&LISTS) && !self.has(&COUNTS)
    }

    /// "from_date" and "To (year)".
    pub(super) fn is_of_times(&self) -> bool {
        self.has(&TIMES) && self.subject().iter().all(|word| TIMES.contains(word))
    }

    pub(super) fn is_of_row_numbers(&self) -> bool {
        ["", "#", "id", "index", "no", "nr"].contains(&self.words.concat().as_str())
    }
}

/// Programs also run words together, as in `sourceid` and `fromnode`.
fn is_among(word: &str, wanted: &[&str]) -> bool {
    wanted.contains(&word) || wanted.contains(&word.trim_end_matches("id").trim_end_matches("node"))
}
