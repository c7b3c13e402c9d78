//! Many Puyo fields at a time. The caller makes the arrays that take the results.

use numpy::{PyReadonlyArray1, PyReadwriteArray1};
use pyo3::prelude::*;
use tumi_rules::Simd;
use tumi_rules::puyo::{Batch, Color, Pair, Placement};

use crate::errors::refused;
use crate::grids::{CELLS, field_under, rules_of};

/// The fields that are converted at a time, so that they are still in the cache for the kernel.
const CHUNK: usize = 512;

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
    let codes = codes.as_slice()?;
    let numbers = steps.as_slice_mut()?.iter_mut().zip(scores.as_slice_mut()?);
    let mut results = numbers.zip(left.as_slice_mut()?.as_chunks_mut::<CELLS>().0);
    py.detach(|| {
        let mut fields = Vec::with_capacity(CHUNK);
        for (first, chunk) in (0_usize..).step_by(CHUNK).zip(codes.chunks(CHUNK * CELLS)) {
            fields.clear();
            for (index, codes) in (first..).zip(chunk.chunks(CELLS)) {
                let at = |cause| refused(format!("field {index}: {cause}"));
                fields.push(field_under(&rules, codes).map_err(at)?);
            }
            let chains = Batch::new(&fields).resolve(&rules, simd);
            for (chain, ((steps, score), left)) in chains.iter().zip(&mut results) {
                (*steps, *score) = (chain.steps as i32, chain.score.into());
                left.copy_from_slice(chain.field.to_codes().as_flattened());
            }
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
    let given = codes.as_slice()?.chunks(CELLS).zip(pairs.as_slice()?.as_chunks::<2>().0);
    let mut results = landed.as_slice_mut()?.chunks_exact_mut(CELLS).zip(legal.as_slice_mut()?);
    py.detach(|| {
        for (index, (codes, &[axis, child])) in given.enumerate() {
            let at = |cause| refused(format!("field {index}: {cause}"));
            let field = field_under(&rules, codes).map_err(at)?;
            field.check_settled().map_err(|error| at(error.to_string()))?;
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
