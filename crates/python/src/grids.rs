//! Fields and boards as cell codes, and the chain of one field.

use pyo3::prelude::*;
use tumi_api::learning::add_board;
use tumi_rules::puyo::{COLUMNS, Field, ROWS, Rules};
use tumi_rules::tetromino::Board;
use tumi_search::open_rules;

use crate::errors::refused;

pub const CELLS: usize = ROWS * COLUMNS;

fn field_of(codes: &[u8]) -> Result<Field, String> {
    let rows = codes.as_chunks().0.try_into().ok().filter(|_| codes.len() == CELLS);
    let rows = rows.ok_or_else(|| format!("a field has {CELLS} cells, not {}", codes.len()))?;
    Field::from_codes(rows).map_err(|error| error.to_string())
}

pub fn codes_of(field: &Field) -> Vec<u8> {
    field.to_codes().as_flattened().to_vec()
}

pub fn rules_of(spec: Option<&str>) -> PyResult<Rules> {
    spec.map_or(Ok(Rules::TSU), open_rules).map_err(|error| refused(format!("rules: {error}")))
}

/// The codes of a field in any notation.
#[pyfunction]
pub fn read_field(text: &str) -> PyResult<Vec<u8>> {
    Ok(codes_of(&text.parse().map_err(refused)?))
}

/// A field in Tumi's notation.
#[pyfunction]
pub fn write_field(codes: &[u8]) -> PyResult<String> {
    Ok(field_of(codes).map_err(refused)?.to_string())
}

/// The codes, the columns and Tumi's notation of a board in any notation.
#[pyfunction]
pub fn read_board(text: &str) -> PyResult<(Vec<u8>, usize, String)> {
    let (board, mut codes) = (text.parse::<Board>().map_err(refused)?, Vec::new());
    add_board(&board, &mut codes);
    Ok((codes, board.width(), board.to_string()))
}

/// The steps, the score and the last field of one chain.
#[pyfunction]
pub fn resolve(codes: &[u8], rules: Option<&str>) -> PyResult<(u32, u32, Vec<u8>)> {
    let rules = rules_of(rules)?;
    let field = field_of(codes).map_err(refused)?;
    rules.check_field(&field).map_err(refused)?;
    let chain = rules.resolve(&field);
    Ok((chain.steps, chain.score, codes_of(&chain.field)))
}
