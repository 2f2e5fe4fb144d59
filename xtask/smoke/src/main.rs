//! Prints the native hash.

fn main() {
    println!("{:016x}", fateloom_smoke::smoke_hash());
}
