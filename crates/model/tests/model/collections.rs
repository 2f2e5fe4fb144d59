use std::collections::{BTreeMap, VecDeque};

use fateloom_model::collections::{Filed, Ordered, Paged, Recent, Rolling, Sparse};
use fateloom_model::id::{Id, PersonId};

#[test]
fn a_write_copies_one_page_and_leaves_the_clone_alone() {
    let mut live = Paged::<PersonId, u32>::default();
    (0..40).for_each(|row| live.push(row));
    let snapshot = live.clone();
    live[PersonId::new(20)] = 99;

    assert_eq!(snapshot[PersonId::new(20)], 20);
    let shared = [0, 16, 32].map(PersonId::new).map(|row| std::ptr::eq(&live[row], &snapshot[row]));
    assert_eq!(shared, [true, false, true]);
}

#[test]
fn seeking_finds_what_a_scan_does_at_any_length() {
    for len in 0..17 {
        let odds: Sparse<u8, u8> = (0..len).map(|nth| (nth * 2 + 1, nth)).collect();
        (0..36).for_each(|key| assert_eq!(odds.seek(key), odds.get(key), "{key} among {len}"));
    }
}

#[test]
fn sparse_entries_are_equal_whatever_order_they_came_in() {
    let mut one: Sparse<u8, u8> = [(3, 1), (1, 1)].into_iter().collect();
    *one.entry(2) += 5;
    assert_eq!(one, [(1, 1), (2, 5), (3, 1)].into_iter().collect());
}

#[test]
fn ordering_and_filing_give_what_the_standard_library_does() {
    for len in 0..60 {
        let mixed = Vec::from_iter((0..len).map(|nth| (nth * nth * 7 % 11, nth)));
        let (mut ours, mut theirs) = (mixed.clone(), mixed.clone());
        ours.order_by_key(|(key, _)| *key);
        theirs.sort_by_key(|(key, _)| *key);
        assert_eq!(ours, theirs);
        assert_eq!(mixed.iter().copied().filed::<BTreeMap<_, _>>(), BTreeMap::from_iter(mixed));
    }
}

#[test]
fn a_rolling_queue_holds_what_a_plain_one_would_and_its_clones_share_the_older_items() {
    let (mut rolling, mut plain) = (Rolling::default(), VecDeque::new());
    for (item, most) in [0, 1, 31, 32, 100, 3, 70].into_iter().flat_map(|most| [most; 90]).enumerate() {
        rolling.push(item);
        rolling.keep_latest(most);
        plain.push_back(item);
        plain.drain(..plain.len().saturating_sub(most));
        assert!(rolling.iter().eq(&plain) && rolling.len() == plain.len());
    }
    let clone = rolling.clone();
    assert!(std::ptr::eq(rolling.iter().next().unwrap(), clone.iter().next().unwrap()));
    assert_eq!(fateloom_cbor::to_vec(&rolling), fateloom_cbor::to_vec(&plain));
    assert_eq!(fateloom_cbor::from_slice::<Rolling<usize>>(&fateloom_cbor::to_vec(&plain)).unwrap(), rolling);
}
