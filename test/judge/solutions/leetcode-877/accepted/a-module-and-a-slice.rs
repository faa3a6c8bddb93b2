pub mod game { pub struct Stones; impl Stones { pub fn stone_game(&self, piles: &[i64]) -> bool { piles.len() > 0 } } }
