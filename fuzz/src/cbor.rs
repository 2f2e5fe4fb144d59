//! The reader under saves, snapshots and inputs, held to `ciborium` and to its own writer.

use fateloom::Input;
use fateloom_cbor::{from_slice, from_slice_unnamed, to_vec};
use serde_json::Value;

pub fn read(bytes: &[u8]) {
    if let Ok(value) = from_slice::<Value>(bytes) {
        let theirs: Value = ciborium::from_reader(bytes).expect("it is CBOR");
        assert_eq!(value, theirs);
        assert_eq!(from_slice::<Value>(&to_vec(&value)).unwrap(), value);
    }
    // Among them, inputs have every kind of field and variant.
    for read in [from_slice::<Input>, from_slice_unnamed] {
        match read(bytes) {
            Ok(input) => drop(from_slice::<Input>(&to_vec(&input)).expect("it reads back")),
            Err(error) => drop(error.to_string()),
        }
    }
}
