//! Prints the tables of mean scores in `docs/minigames.md`.

#[path = "../tests/minigames/players.rs"]
mod players;

fn main() {
    println!("{}\n{}", players::bot_table(), players::careless_table());
}
