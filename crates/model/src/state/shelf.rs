//! A state that is kept for later in about a third of the memory, by packing its people and
//! places a page at a time.

use std::collections::VecDeque;
use std::sync::Arc;

use fateloom_cbor as cbor;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Person, PlaceState, Social, State};
use crate::collections::{Page, Paged};
use crate::id::Id;

const OWN_BYTES: &str = "a page reads back as it was written";
/// An allocator rounds large blocks up, and cannot fill the holes that they leave.
/// Pieces of one size waste nothing.
const PIECE: usize = 2048;

/// A [`State`] whose people and places are packed, or are on their way to it.
#[derive(Clone, Debug)]
pub struct Shelved {
    people: Shelf<Person>,
    social: Shelf<Social>,
    places: Shelf<PlaceState>,
    /// Without those tables.
    pub rest: State,
}

impl Shelved {
    /// Nothing is packed yet.
    pub fn new(mut state: State) -> Self {
        Self {
            people: Shelf::take(&mut state.people),
            social: Shelf::take(&mut state.social),
            places: Shelf::take(&mut state.places),
            rest: state,
        }
    }

    /// Says whether any page was left.
    /// People go in order of id, as upkeep does, which would copy those not yet packed.
    pub fn pack_a_page(&mut self) -> bool {
        let is_socials_turn = self.social.loose.len() >= self.people.loose.len();
        let packed = if is_socials_turn { self.social.pack_a_page() } else { self.people.pack_a_page() };
        packed || self.places.pack_a_page()
    }

    /// The state as it was, however much has been packed so far.
    pub fn unpack(&self) -> State {
        let (people, social, places) = (self.people.unpack(), self.social.unpack(), self.places.unpack());
        State { people, social, places, ..self.rest.clone() }
    }
}

#[derive(Clone, Debug)]
struct Shelf<T> {
    packed: Vec<Arc<[Box<[u8]>]>>,
    /// The pages after those.
    loose: VecDeque<Page<T>>,
    len: usize,
}

impl<T: Clone + Default + PartialEq + Serialize + DeserializeOwned> Shelf<T> {
    fn take<I: Id>(table: &mut Paged<I, T>) -> Self {
        let table = std::mem::take(table);
        Self { packed: Vec::new(), len: table.len(), loose: table.into_pages().into() }
    }

    fn pack_a_page(&mut self) -> bool {
        let Some(page) = self.loose.pop_front() else { return false };
        // Never stored, so it can do without a save's names, which is far quicker.
        let packed = lz4_flex::compress_prepend_size(&cbor::to_vec_unnamed(&page.as_slice()));
        debug_assert!(Self::read(&packed) == page, "{OWN_BYTES}");
        self.packed.push(packed.chunks(PIECE).map(Box::from).collect());
        true
    }

    fn read(packed: &[u8]) -> Page<T> {
        let bytes = lz4_flex::decompress_size_prepended(packed).expect(OWN_BYTES);
        let rows: Vec<T> = cbor::from_slice_unnamed(&bytes).expect(OWN_BYTES);
        Arc::<[T]>::from(rows).try_into().ok().expect(OWN_BYTES)
    }

    fn unpack<I: Id>(&self) -> Paged<I, T> {
        let packed = self.packed.iter().map(|pieces| Self::read(&pieces.concat()));
        Paged::from_pages(packed.chain(self.loose.iter().cloned()).collect(), self.len)
    }
}
