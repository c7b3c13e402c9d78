//! Whole moves through both sides of the C tables, and results of which only the size is set.

use std::mem::MaybeUninit;
use std::ptr;

use tumi_plugin::abi::*;
use tumi_plugin::host::{self, Growable, Room, open_tables};
use tumi_plugin::{Instance, describe};
use tumi_search::puyo::{self, Puyo};
use tumi_search::tetromino::Tetromino;
use tumi_search::{AiSpec, Decider, ErrorKind, Stop, decide, snapshot};

const PUYO: &str = "field: RG....\nqueue: RB\nlandings: 1U,6L\npending: 3\nenemy: B....R\n\
    enemy-queue: GG\nrules: tsu,pop=3";
const GUIDELINE: &str = "rules: ppt\nboard: ######....\nqueue: IO\nincoming: 2@90\n\
    enemy: #########.\ncandidates: g1h1i1j1,a2b2c2d2";

/// The AI says the same in Rust as through its tables, and as through those without `init_puyo`.
fn compare_routes<G: tumi_plugin::host::Called>(name: &str, position: &str) {
    let (spec, position): (AiSpec, _) = (name.parse().unwrap(), position.parse().unwrap());
    let expected = snapshot(&mut Instance::<G>::open(&spec).unwrap(), &position).unwrap();
    let whole = describe::<G>(&spec).unwrap().tables();
    let mut mirrored = whole.clone();
    mirrored.position = TumiPositionExtension::default();
    for tables in [whole, Box::leak(Box::new(mirrored))] {
        // SAFETY: the slots must keep to the ABI and stay loaded, and they are this binary's own.
        let mut ai = unsafe { open_tables::<G>(tables, &spec.settings, name.into()) }.unwrap();
        assert_eq!(snapshot(&mut ai, &position).unwrap(), expected);
        assert!(decide(&mut ai, &position, &Stop::when(|| true)).unwrap().stopped);
    }
}

#[test]
fn a_move_crosses_the_tables_both_ways() {
    compare_routes::<Puyo>("rensa-yomi", PUYO);
    compare_routes::<Tetromino>("tetrix", GUIDELINE);
}

#[test]
fn a_built_in_that_is_called_out_of_order_says_so() {
    let mut ai = Instance::<Puyo>::open(&"rensa-yomi".parse().unwrap()).unwrap();
    let position: puyo::Position = PUYO.parse().unwrap();
    let candidate = <Puyo as tumi_search::Game>::candidates(&position).unwrap()[0];
    assert_eq!(ai.evaluate(&position, &candidate).unwrap_err().kind, ErrorKind::OutOfOrder);
}

/// A result as a host may pass it: with its size set, and nothing else.
fn only_sized<T: Growable>() -> MaybeUninit<T> {
    let mut result = MaybeUninit::<T>::uninit();
    // SAFETY: the write must stay inside the value, which starts with a `u32`.
    unsafe { result.as_mut_ptr().cast::<u32>().write(T::SIZE) };
    result
}

#[test]
fn a_result_is_written_before_it_is_read() {
    let (mut ai, mut storage) = (ptr::null_mut(), [MaybeUninit::<u8>::uninit(); 1024]);
    let (mut at, mut decision) = (only_sized::<TumiPuyoPosition>(), only_sized::<TumiDecision>());
    let (mut why, mut best) = (only_sized::<TumiExplanation>(), MaybeUninit::uninit());
    // SAFETY: every pointer is to a live local of its type with its size set, and each result is
    // only taken as set after the call that fills it has succeeded.
    unsafe {
        host::open(c"rensa-yomi".as_ptr(), TUMI_GAME_PUYO, &mut ai).unwrap();
        let (position, storage) = (PUYO.parse().unwrap(), storage.as_mut_ptr().cast());
        host::write_position::<Puyo>(&position, at.as_mut_ptr(), storage, 1024).unwrap();
        let room = Room::new(best.as_mut_ptr(), TumiPuyoMove::SIZE, 1, "moves").unwrap();
        host::decide::<Puyo>(ai, at.as_ptr(), ptr::null(), decision.as_mut_ptr(), room).unwrap();
        assert_eq!(decision.assume_init().choice, best.assume_init().index);

        let to = why.as_mut_ptr();
        ((*to).terms, (*to).term_size, (*to).term_capacity) = (ptr::null_mut(), 0, 0);
        host::explain(ai, best.assume_init().index, to).unwrap();
        assert!(why.assume_init().term_count > 0);
        host::destroy(ai.cast());
    }
}
