//! The checks that play a host of another version, whose structs are longer or shorter than ours.
//!
//! Functions of ours stand in the AI's slots, resize what Tumi's caller passes, and call the real
//! ones. So their arguments are always whole and valid, and the instance is live.

use std::cell::Cell;
use std::ffi::c_void;
use std::mem::offset_of;
use std::{ptr, slice};

use tumi_plugin::abi::*;
use tumi_plugin::host::Called;
use tumi_plugin::host::{AiTables, Growable, Heap, Storage};

use super::positions;
use super::subject::{Answer, Finding, Subject, Tested, Trial, require, require_all_same};

/// What lies past the end of a struct. As a pointer or a count, it is wild.
pub(super) const FILLER: u8 = 0xA5;

thread_local! {
    /// The AI's own tables, and whether structs are made longer. A slot has no other way to know.
    static REAL: Cell<Option<(&'static AiTables, bool)>> = const { Cell::new(None) };
    /// What the AI has written past.
    static OVERRUN: Cell<Option<&'static str>> = const { Cell::new(None) };
}

pub(super) fn is_untouched(bytes: &[u8]) -> bool {
    bytes.iter().all(|&byte| byte == FILLER)
}

pub(super) fn check_longer<G: Called>(subject: &Subject) -> Finding {
    subject.by_whole_positions().map(|whole| compare_longer::<G>(&whole)).transpose()?;
    compare_longer::<G>(subject)
}

fn compare_longer<G: Called>(subject: &Subject) -> Finding {
    let cases = positions::usual::<G>();
    let expected = subject.answers(&cases)?;
    let found = resized(subject, true).answers(&cases)?;
    require_all_same(&expected, &found, "with longer structs")?;
    let names = |answer: &Answer<G>| -> Vec<_> {
        answer.explanation.iter().flat_map(|it| &it.terms).map(|it| it.name.clone()).collect()
    };
    let are_same = expected.iter().map(names).eq(found.iter().map(names));
    require(are_same, "its explanation changes with longer structs: step by term_size")?;
    Ok(String::new())
}

/// It cuts the structs of the optional extensions, and a tetromino position to its first size.
pub(super) fn check_shorter<G: Called>(subject: &Subject) -> Finding {
    let answers = |subject: &Subject| {
        let mut session = subject.session::<G>()?;
        session.hides_context = true;
        Trial { session: Box::new(session), progress: subject.progress }
            .answers(&positions::usual())
    };
    let (expected, found) = (answers(subject)?, answers(&resized(subject, false))?);
    OVERRUN.take().map_or(Ok(()), |limit| Err(format!("its explanation goes past {limit}")))?;
    require_all_same(&expected, &found, "when it reads past the struct_size that it is given")?;
    Ok(String::new())
}

fn resized<'a>(subject: &Subject<'a>, is_longer: bool) -> Subject<'a> {
    fn stand_in<F>(slot: &mut Option<F>, ours: F) {
        *slot = slot.take().and(Some(ours));
    }
    REAL.set(Some((subject.tables, is_longer)));
    subject.altered(|tables| {
        stand_in(&mut tables.context.set_puyo_context, set_puyo_context);
        stand_in(&mut tables.context.set_tetromino_context, set_tetromino_context);
        stand_in(&mut tables.explanation.explain_puyo, explain_puyo);
        stand_in(&mut tables.explanation.explain_tetromino, explain_tetromino);
        if is_longer {
            stand_in(&mut tables.descriptor.create, create);
            stand_in(&mut tables.position.init_puyo, init_puyo);
        }
        if let Some(vtable) = &mut tables.tetromino {
            stand_in(&mut vtable.init_evaluator, init_evaluator);
            stand_in(&mut vtable.prepare_evaluate, prepare_evaluate);
            stand_in(&mut vtable.evaluate_tumi, evaluate_tumi);
        }
    })
}

fn real<F>(slot: impl FnOnce(&AiTables) -> Option<F>) -> F {
    REAL.get().and_then(|(tables, _)| slot(tables)).expect("ours stands only in a filled slot")
}

fn is_longer() -> bool {
    REAL.get().is_some_and(|(_, is_longer)| is_longer)
}

/// A struct with room after it.
#[derive(Clone, Copy)]
#[repr(C)]
struct Padded<T>(T, [u8; 64]);

impl<T: Growable> Padded<T> {
    const SIZE: u32 = size_of::<Self>() as u32;

    /// `value` with this `struct_size`, and filler after as much of it as that covers.
    fn new(value: T, size: u32) -> Self {
        let mut padded = Self(value, [FILLER; 64]);
        padded.bytes()[size as usize..].fill(FILLER);
        padded.bytes()[..4].copy_from_slice(&size.to_ne_bytes());
        padded
    }

    fn longer(value: T) -> Self {
        Self::new(value, Self::SIZE)
    }

    fn bytes(&mut self) -> &mut [u8] {
        // SAFETY: every byte must be set and may be overwritten: a growable struct has no hidden
        // padding, and any bytes are a value of it.
        unsafe { slice::from_raw_parts_mut(ptr::from_mut(self).cast(), size_of::<Self>()) }
    }

    fn pointer(&mut self) -> *mut T {
        ptr::from_mut(self).cast()
    }
}

/// Copies of `count` structs, each made longer. `first` is null or points at that many.
unsafe fn lengthen<T: Growable>(heap: &mut Heap, first: *const T, count: u32) -> *const T {
    // SAFETY: `index` is below `count`, and `first` is not null, so it points at that many.
    let longer = |index| Padded::longer(unsafe { *first.add(index as usize) });
    let count = if first.is_null() { 0 } else { count };
    heap.keep(&(0..count).map(longer).collect::<Vec<_>>()).cast()
}

unsafe extern "C" fn create(info: *const TumiCreateInfo, this: *mut *mut c_void) -> TumiStatus {
    // SAFETY: only Tumi's caller calls this, with a whole `info` and static services. Their copy
    // must outlive the instance, so it leaks.
    unsafe {
        let host = lengthen(Box::leak(Box::default()), (*info).host, 1);
        let mut info = Padded::longer(TumiCreateInfo { host, ..*info });
        real(|it| it.descriptor.create)(info.pointer(), this)
    }
}

/// Gives `set` a longer context, or one that ends after its flags. It may refuse that one.
fn set_context<T: Growable>(context: T, set: impl FnOnce(*const T) -> TumiStatus) -> TumiStatus {
    let size = if is_longer() { Padded::<T>::SIZE } else { 8 };
    let status = set(Padded::new(context, size).pointer());
    if is_longer() { status } else { TUMI_OK }
}

unsafe extern "C" fn set_puyo_context(
    this: *mut c_void,
    context: *const TumiPuyoContext,
) -> TumiStatus {
    let heap = &mut Heap::default();
    // SAFETY: only Tumi's caller calls this, with a live instance and whole, valid structs, and the
    // copies outlive the AI's slot.
    unsafe {
        let mut context = *context;
        context.rules = lengthen(heap, context.rules, 1);
        context.enemy_states = lengthen(heap, context.enemy_states, context.enemy_state_count);
        context.enemy_state_size = Padded::<TumiPuyoEnemyState>::SIZE;
        set_context(context, |context| real(|it| it.context.set_puyo_context)(this, context))
    }
}

unsafe extern "C" fn init_puyo(
    this: *mut c_void,
    position: *const TumiPuyoPosition,
    should_stop: TumiShouldStop,
    stop_data: *mut c_void,
) -> TumiStatus {
    let heap = &mut Heap::default();
    // SAFETY: only Tumi's caller calls this, with a live instance and whole, valid structs, and the
    // copies outlive the AI's slot.
    unsafe {
        let mut at = *position;
        at.rules = lengthen(heap, at.rules, 1);
        at.enemy_states = lengthen(heap, at.enemy_states, at.enemy_count);
        at.enemy_state_size = Padded::<TumiPuyoEnemyState>::SIZE;
        real(|it| it.position.init_puyo)(this, Padded::longer(at).pointer(), should_stop, stop_data)
    }
}

unsafe extern "C" fn set_tetromino_context(
    this: *mut c_void,
    context: *const TumiTetrominoContext,
) -> TumiStatus {
    // SAFETY: only Tumi's caller calls this, with a live instance and whole, valid structs, and the
    // copies outlive the AI's slot.
    unsafe {
        set_context(*context, |given| real(|it| it.context.set_tetromino_context)(this, given))
    }
}

/// Has `fill` explain into longer structs, and copies that into `room`, which is whole and valid.
unsafe fn explain_into_longer(
    room: *mut TumiExplanation,
    fill: impl FnOnce(*mut TumiExplanation) -> TumiStatus,
) -> TumiStatus {
    // SAFETY: `room` is whole and valid, so its `terms` has `term_capacity` elements that nothing
    // else uses now.
    let (asked, terms) = unsafe {
        (*room, slice::from_raw_parts_mut((*room).terms, (*room).term_capacity as usize))
    };
    let mut longer: Vec<_> = terms.iter().copied().map(Padded::longer).collect();
    let (first, term_size) = (longer.as_mut_ptr().cast(), Padded::<TumiTerm>::SIZE);
    let mut answer = Padded::longer(TumiExplanation { terms: first, term_size, ..asked });
    let status = fill(answer.pointer());
    terms.iter_mut().zip(longer).for_each(|(term, longer)| *term = longer.0);
    // SAFETY: `room` is whole and writable by this function's contract.
    unsafe { *room = TumiExplanation { term_count: answer.0.term_count, ..asked } };
    status
}

/// Has `fill` explain into a struct that has no plan, with room for one term and then for none.
fn explain_into_shorter(fill: impl Fn(*mut TumiExplanation) -> TumiStatus) -> TumiStatus {
    const SIZE: usize = offset_of!(TumiExplanation, plan);
    const TERM_SIZE: usize = size_of::<TumiTerm>();
    for term_capacity in [1, 0] {
        let mut words = vec![u64::from_ne_bytes([FILLER; 8]); TUMI_MAX_TERMS as usize * TERM_SIZE];
        let terms = if term_capacity == 0 { ptr::null_mut() } else { words.as_mut_ptr().cast() };
        let term_size = TERM_SIZE as u32;
        let asked = TumiExplanation { terms, term_size, term_capacity, ..Default::default() };
        let mut answer = Padded::new(asked, SIZE as u32);
        fill(answer.pointer());
        if !is_untouched(&answer.bytes()[SIZE..]) {
            OVERRUN.set(Some("struct_size"));
        } else if !words[TERM_SIZE / 8..].iter().all(|word| is_untouched(&word.to_ne_bytes())) {
            OVERRUN.set(Some("term_capacity"));
        }
        if OVERRUN.get().is_some() {
            break;
        }
    }
    TUMI_ERROR_NOT_AVAILABLE
}

/// `room` is whole and valid.
unsafe fn explain(
    room: *mut TumiExplanation,
    fill: impl Fn(*mut TumiExplanation) -> TumiStatus,
) -> TumiStatus {
    if is_longer() {
        // SAFETY: `explain_into_longer` needs a whole and valid `room`, as this function does.
        unsafe { explain_into_longer(room, fill) }
    } else {
        explain_into_shorter(fill)
    }
}

unsafe extern "C" fn explain_puyo(
    this: *mut c_void,
    index: i32,
    before: *const TumiField,
    after: *const TumiField,
    fallen: *const TumiLanding,
    tumos: *const u8,
    tumo_count: u32,
    room: *mut TumiExplanation,
) -> TumiStatus {
    let slot = real(|it| it.explanation.explain_puyo);
    // SAFETY: only Tumi's caller calls this, with a live instance and whole, valid structs, and the
    // copies outlive the AI's slot.
    unsafe { explain(room, |to| slot(this, index, before, after, fallen, tumos, tumo_count, to)) }
}

type Position = *const TumiTetrominoPosition;
type Candidate = *const TumiTetrominoCandidate;

const FIRST_POSITION_SIZE: u32 = offset_of!(TumiTetrominoPosition, rules) as u32;

/// Calls `call` with resized copies of a valid position and of a null or valid candidate.
unsafe fn show<T>(
    position: Position,
    candidate: Candidate,
    call: impl FnOnce(Position, Candidate) -> T,
) -> T {
    // SAFETY: the position is valid by this function's contract.
    let mut at = unsafe { *position };
    if !is_longer() {
        // Without rules, these positions have nothing that the first release's could not hold.
        let size = if at.rules.is_null() { FIRST_POSITION_SIZE } else { at.struct_size };
        return call(Padded::new(at, size).pointer(), candidate);
    }
    let heap = &mut Heap::default();
    // SAFETY: the position is valid, so each of its pointers leads to as many structs as its count
    // says.
    unsafe {
        let enemies = (0..at.enemy_count as usize).map(|index| *at.enemies.add(index));
        let enemies =
            enemies.map(|it| TumiTetrominoEnemy { board: lengthen(heap, it.board, 1), ..it });
        let enemies: Vec<_> = enemies.collect();
        at.board = lengthen(heap, at.board, 1);
        at.enemies = lengthen(heap, enemies.as_ptr(), at.enemy_count);
        at.enemy_size = Padded::<TumiTetrominoEnemy>::SIZE;
        at.rules = lengthen(heap, at.rules, 1);
        at.incoming = lengthen(heap, at.incoming, at.incoming_count);
        at.incoming_size = Padded::<TumiTetrominoIncoming>::SIZE;
        at.candidates = lengthen(heap, at.candidates, at.candidate_count);
        at.candidate_size = Padded::<TumiTetrominoCandidate>::SIZE;
        call(Padded::longer(at).pointer(), lengthen(heap, candidate, 1))
    }
}

unsafe extern "C" fn init_evaluator(this: *mut c_void, position: Position) {
    let slot = real(|it| it.tetromino?.init_evaluator);
    // SAFETY: only Tumi's caller calls this, with a live instance and whole, valid structs, and the
    // copies outlive the AI's slot.
    unsafe { show(position, ptr::null(), |at, _| slot(this, at)) }
}

unsafe extern "C" fn prepare_evaluate(
    this: *mut c_void,
    pass: i32,
    position: Position,
    candidate: Candidate,
) -> TumiBool {
    let slot = real(|it| it.tetromino?.prepare_evaluate);
    // SAFETY: only Tumi's caller calls this, with a live instance and whole, valid structs, and the
    // copies outlive the AI's slot.
    unsafe { show(position, candidate, |at, it| slot(this, pass, at, it)) }
}

unsafe extern "C" fn evaluate_tumi(
    this: *mut c_void,
    position: Position,
    candidate: Candidate,
) -> i64 {
    let slot = real(|it| it.tetromino?.evaluate_tumi);
    // SAFETY: only Tumi's caller calls this, with a live instance and whole, valid structs, and the
    // copies outlive the AI's slot.
    unsafe { show(position, candidate, |at, it| slot(this, at, it)) }
}

unsafe extern "C" fn explain_tetromino(
    this: *mut c_void,
    position: Position,
    candidate: Candidate,
    room: *mut TumiExplanation,
) -> TumiStatus {
    let slot = real(|it| it.explanation.explain_tetromino);
    // SAFETY: only Tumi's caller calls this, with a live instance and whole, valid structs, and the
    // copies outlive the AI's slot.
    unsafe { show(position, candidate, |at, it| explain(room, |to| slot(this, at, it, to))) }
}
