//! Prints what the npm package's types are made from.

fn main() {
    println!("{:#}", fateloom_wasm::schema());
}
