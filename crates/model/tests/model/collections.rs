use fateloom_model::collections::{Paged, Sparse};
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
