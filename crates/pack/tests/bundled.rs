//! The packs that ship with the engine are examples, so they must be faultless.

use fateloom_pack::Pack;

#[test]
fn every_bundled_pack_loads_without_a_warning() {
    for name in fateloom_packs::names() {
        let pack = Pack::bundled(name).unwrap();
        let warnings: Vec<String> = pack.warnings().iter().map(ToString::to_string).collect();
        assert!(warnings.is_empty(), "{}", warnings.join("\n\n"));
    }
}
