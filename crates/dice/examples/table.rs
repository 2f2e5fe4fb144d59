//! Prints a table file as it is read: `cargo run --example table -- weather.csv`.

use std::error::Error;
use std::process::ExitCode;

use fateloom_dice::Table;

fn main() -> ExitCode {
    show().inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::from(2), |()| ExitCode::SUCCESS)
}

fn show() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name a table file")?;
    let table = Table::read(&std::fs::read(path)?)?;
    println!("{}", table.dice());
    for row in table.rows() {
        println!("{:>4}-{:<4} {}", row.from, row.to, row.text);
    }
    Ok(())
}
