//! Many Puyo fields at a time. The caller makes the arrays that take the results.

use std::fmt::Display;

use numpy::{PyReadonlyArray1, PyReadwriteArray1};
use pyo3::prelude::*;
use tumi_rules::Simd;
use tumi_rules::puyo::{Batch, COLUMNS, Color, Field, Pair, Placement, ROWS, Rules};

use crate::errors::refused;
use crate::grids::{CELLS, rules_of};

/// The fields that are converted at a time, so that they are still in the cache for the kernel.
const CHUNK: usize = 2048;

type Codes = [[u8; COLUMNS]; ROWS];

fn grids(codes: &[u8]) -> &[Codes] {
    codes.as_chunks().0.as_chunks().0
}

#[inline(always)]
fn field_under(rules: &Rules, index: usize, codes: &Codes) -> PyResult<Field> {
    let field = Field::from_codes(codes).map_err(|cause| fault(index, &cause))?;
    rules.check_field(&field).map_err(|cause| fault(index, &cause))?;
    Ok(field)
}

#[cold]
fn fault(index: usize, cause: &dyn Display) -> PyErr {
    refused(format!("field {index}: {cause}"))
}

/// Fills the last three arrays with the chains of the fields in the first.
#[pyfunction]
pub fn resolve_all(
    py: Python,
    codes: PyReadonlyArray1<u8>,
    rules: Option<&str>,
    mut steps: PyReadwriteArray1<i32>,
    mut scores: PyReadwriteArray1<i64>,
    mut left: PyReadwriteArray1<u8>,
) -> PyResult<()> {
    let (rules, simd) = (rules_of(rules)?, Simd::from_env().map_err(refused)?);
    let fields = grids(codes.as_slice()?);
    let numbers = steps.as_slice_mut()?.iter_mut().zip(scores.as_slice_mut()?);
    let mut results = numbers.zip(left.as_slice_mut()?.as_chunks_mut().0.as_chunks_mut().0);
    py.detach(|| {
        for (first, chunk) in (0..).step_by(CHUNK).zip(fields.chunks(CHUNK)) {
            let mut batch = Batch::with_capacity(chunk.len());
            for (index, codes) in (first..).zip(chunk) {
                batch.push(&field_under(&rules, index, codes)?);
            }
            batch.for_each_chain(&rules, simd, |chain| {
                if let Some(((steps, score), left)) = results.next() {
                    (*steps, *score) = (chain.steps as i32, chain.score.into());
                    chain.field.write_codes(left);
                }
            });
        }
        Ok(())
    })
}

/// Fills the last two arrays with each field after its pair has landed at each placement, and with
/// whether the pair can get there.
#[pyfunction]
pub fn land_all(
    py: Python,
    codes: PyReadonlyArray1<u8>,
    pairs: PyReadonlyArray1<u8>,
    rules: Option<&str>,
    mut landed: PyReadwriteArray1<u8>,
    mut legal: PyReadwriteArray1<bool>,
) -> PyResult<()> {
    let rules = rules_of(rules)?;
    let given = grids(codes.as_slice()?).iter().zip(pairs.as_slice()?.as_chunks::<2>().0);
    let mut results = landed.as_slice_mut()?.chunks_exact_mut(CELLS).zip(legal.as_slice_mut()?);
    py.detach(|| {
        for (index, (codes, &[axis, child])) in given.enumerate() {
            let field = field_under(&rules, index, codes)?;
            field.check_settled().map_err(|cause| fault(index, &cause))?;
            let pair = Pair::new(color(index, axis)?, color(index, child)?);
            let reachable = rules.reachable(&field);
            for (placement, (landed, legal)) in Placement::ALL.into_iter().zip(&mut results) {
                let (after, _) = rules.land(&field, pair, placement);
                landed.copy_from_slice(after.to_codes().as_flattened());
                *legal = reachable.contains(placement);
            }
        }
        Ok(())
    })
}

fn color(pair: usize, code: u8) -> PyResult<Color> {
    let fault = || refused(format!("pair {pair}: the code of a colour is 1 to 5, not {code}"));
    Color::from_code(code).ok_or_else(fault)
}
